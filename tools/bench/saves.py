"""Saves: a usual game and one ten times as long, under Pyodide in Chromium."""

from tools.bench.in_page import figures_from


def main() -> None:
    usual, long = figures_from("saves_page.py")
    print(f"{'Four greedy bots, in Chromium':32}{'to 100':>10}{'to 1,000':>10}{'ratio':>8}")
    for name in usual:
        print(f"  {name:30}{usual[name]:10.1f}{long[name]:10.1f}{long[name] / usual[name]:8.1f}")


if __name__ == "__main__":
    main()
