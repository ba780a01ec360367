"""Halve the goal again and again, rounding both ways, and at each size try walking from s."""

from __future__ import annotations

from functools import lru_cache


def fewest_presses(s: int, t: int) -> int:
    @lru_cache(maxsize=None)
    def presses(number: int) -> int:
        if number <= s:
            return s - number  # only subtracting goes down
        walk = number - s  # with no doubling at all
        half = number // 2  # not /, which would lose digits
        if number % 2 == 0:
            return min(walk, presses(half) + 1)
        # Double to a neighbour of the number, then add or subtract one.
        return min(walk, presses(half) + 2, presses(half + 1) + 2)

    return presses(t)


def main() -> None:
    s, t = map(int, input().split())
    print(fewest_presses(s, t))


if __name__ == "__main__":
    main()
