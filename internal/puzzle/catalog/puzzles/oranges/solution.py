"""Eat single oranges only to reach the nearest multiple of 2 or 3, and remember each answer."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=None)
def days(oranges: int) -> int:
    if oranges <= 1:
        return oranges
    # The remainder goes one a day, and then the division takes one day more.
    by_halving = oranges % 2 + 1 + days(oranges // 2)
    by_thirds = oranges % 3 + 1 + days(oranges // 3)
    return min(by_halving, by_thirds)


def main() -> None:
    print(days(int(input())))


if __name__ == "__main__":
    main()
