"""Fill two rows of least energies from left to right: with the rocket kept, and with it spent."""

from __future__ import annotations

UNREACHED = 10**9


def least_energy(n: int, small: list[int], big: list[int], great: int) -> int:
    # Roofs count from 0 here. Two spare entries catch the moves that overshoot, and are never read.
    kept = [UNREACHED] * (n + 2)
    spent = [UNREACHED] * (n + 2)
    kept[0] = 0
    for roof in range(n - 1):
        for row in (kept, spent):  # Steps and jumps stay in their row.
            row[roof + 1] = min(row[roof + 1], row[roof] + small[roof])
            row[roof + 2] = min(row[roof + 2], row[roof] + big[roof])
        spent[roof + 3] = min(spent[roof + 3], kept[roof] + great)
    return min(kept[n - 1], spent[n - 1])


def main() -> None:
    n = int(input())
    small, big = [], []
    for _ in range(n - 1):
        step, jump = map(int, input().split())
        small.append(step)
        big.append(jump)
    print(least_energy(n, small, big, int(input())))


if __name__ == "__main__":
    main()
