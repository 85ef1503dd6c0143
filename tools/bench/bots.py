"""Bots: the time that a decision takes, and its longest slice, under Pyodide in Chromium."""

from tools.bench.in_page import figures_from


def main() -> None:
    figures = figures_from("bots_page.py")
    print(f"{'A decision in Chromium, ms':32}{'median':>10}{'95th':>10}{'longest slice':>15}")
    for name, (median, slow, longest) in figures.items():
        print(f"  {name:30}{median:10.1f}{slow:10.1f}{longest:15.1f}")
    print("The admiral's limit is 300 ms at the 95th percentile.")


if __name__ == "__main__":
    main()
