import sys

from naval_war.cli import main

if __name__ == "__main__":
    sys.exit(main())
