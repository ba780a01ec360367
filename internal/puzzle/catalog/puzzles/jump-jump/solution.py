"""Dynamic programming: go left to right, and let each reached cell improve those it can jump to."""

from __future__ import annotations

UNREACHED = 10**9  # more than any real count of jumps


def fewest_jumps(a: list[int]) -> int:
    """Cells count from 0 here."""
    last = len(a) - 1
    best = [UNREACHED] * len(a)
    best[0] = 0
    for cell, reach in enumerate(a):
        # Every jump into this cell has been tried by now, so best[cell] is final.
        if best[cell] == UNREACHED:
            continue  # nobody can stand here, so nobody can jump from here
        for landing in range(cell + 1, min(cell + reach, last) + 1):
            best[landing] = min(best[landing], best[cell] + 1)
    return -1 if best[last] == UNREACHED else best[last]


def main() -> None:
    input()  # n is the length of the next line
    print(fewest_jumps(list(map(int, input().split()))))


if __name__ == "__main__":
    main()
