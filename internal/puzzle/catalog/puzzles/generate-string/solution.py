"""Work back from the length wanted: the last copy ended at most one letter away from it."""

from __future__ import annotations

from functools import lru_cache


def least_price(n: int, edit: int, copy: int) -> int:
    @lru_cache(maxsize=None)
    def price(length: int) -> int:
        typed = length * edit  # with no copy at all
        if length <= 1:
            return typed
        half = length // 2
        if length % 2 == 0:
            return min(typed, price(half) + copy)
        # Copy to one letter short and insert, or to one letter over and delete.
        return min(typed, min(price(half), price(half + 1)) + copy + edit)

    return price(n)


def main() -> None:
    n, edit, copy = map(int, input().split())
    print(least_price(n, edit, copy))


if __name__ == "__main__":
    main()
