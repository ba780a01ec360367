"""Go along the row, keeping the least total for each colour of the latest hut."""

from __future__ import annotations


def least_total(price: list[list[int]]) -> int:
    white = yellow = blue = 0  # Before the first hut, nothing is spent and nothing is ruled out.
    for in_white, in_yellow, in_blue in price:
        # One assignment, so that all three new totals come from the old ones.
        white, yellow, blue = (
            in_white + min(yellow, blue),
            in_yellow + min(white, blue),
            in_blue + min(white, yellow),
        )
    return min(white, yellow, blue)


def main() -> None:
    n = int(input())
    print(least_total([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
