"""Grow the set of sums one square at a time. A set is one integer: bit x stands for x."""

from __future__ import annotations


def fewest_squares(n: int) -> int:
    squares = [side * side for side in range(1, n + 1) if side * side <= n]
    up_to_n = (1 << (n + 1)) - 1  # The bits 0 to n.
    count = 0
    sums = 1  # The sums of exactly `count` squares: at first, only 0.
    while not (sums >> n) & 1:
        next_sums = 0
        for square in squares:
            next_sums |= sums << square  # Add this square to every sum at once.
        sums = next_sums & up_to_n
        count += 1
    return count


def main() -> None:
    print(fewest_squares(int(input())))


if __name__ == "__main__":
    main()
