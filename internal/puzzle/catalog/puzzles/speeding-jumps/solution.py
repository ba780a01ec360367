"""One pass along the stones, keeping the fewest jumps for each (stone, length of the last jump)."""

from __future__ import annotations

import sys

UNREACHED = 10**9


def fewest_jumps(n: int, small: set[int]) -> int:
    # A jump of length k comes only after jumps of 1, 2, ..., k - 1, and all must fit.
    longest = 1
    while (longest + 1) * (longest + 2) // 2 <= n - 1:
        longest += 1

    best = [[UNREACHED] * (longest + 1) for _ in range(n + 1)]
    best[1][0] = 0  # after a "jump" of 0, the only jump allowed is 1
    for stone in range(1, n):
        if stone in small:
            continue  # a route that lands here goes no further
        for last, jumps in enumerate(best[stone]):
            if jumps == UNREACHED:
                continue
            for length in (last - 1, last, last + 1):
                landing = stone + length
                if length >= 1 and landing <= n and jumps + 1 < best[landing][length]:
                    best[landing][length] = jumps + 1
    answer = min(best[n])
    return -1 if answer == UNREACHED else answer


def main() -> None:
    n, _, *small = map(int, sys.stdin.read().split())
    print(fewest_jumps(n, set(small)))


if __name__ == "__main__":
    main()
