"""Prints the mean CPU seconds that ms_toollib takes over a position's probabilities.

Usage: time_ms_toollib.py ROUNDS POSITION...
"""

import importlib
import sys
import time

COVERED = 10


def parse(position: str) -> tuple[list[list[int]], int]:
    header, *rows = position.split()
    view = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in rows]
    return view, int(header.split("/")[1])


def main() -> None:
    # Imported by name, so that this script can be type-checked without the package.
    probabilities = importlib.import_module("ms_toollib").cal_probability_onboard
    work = [parse(position) for position in sys.argv[2:]] * int(sys.argv[1])
    start = time.process_time()
    for view, mines in work:
        probabilities(view, mines)
    print((time.process_time() - start) / len(work))


if __name__ == "__main__":
    main()
