"""Keep two best totals for each stair: as the first of a run of neighbours, and as the second."""

from __future__ import annotations

import sys

IMPOSSIBLE = -(10**9)


def most_sweets(n: int, score: list[int]) -> int:
    """score[i] belongs to stair i, and score[0] to the floor."""
    first = [IMPOSSIBLE] * (n + 1)  # the stair just below was not used
    second = [IMPOSSIBLE] * (n + 1)  # it was used, so the next stride must skip a stair
    first[0] = 0
    first[1] = score[1]  # The floor is no stair, so stair 1 begins a run.
    for i in range(2, n + 1):
        first[i] = max(first[i - 2], second[i - 2]) + score[i]
        second[i] = first[i - 1] + score[i]
    return max(first[n], second[n])


def main() -> None:
    n, *score = map(int, sys.stdin.read().split())
    print(most_sweets(n, [0] + score))


if __name__ == "__main__":
    main()
