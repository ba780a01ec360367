"""A smaller number never needs more steps, so always subtract the largest digit."""

from __future__ import annotations


def fewest_steps(n: int) -> int:
    steps = 0
    while n > 0:
        # A positive number has a digit above 0, so the loop always moves on.
        n -= max(int(digit) for digit in str(n))
        steps += 1
    return steps


def main() -> None:
    print(fewest_steps(int(input())))


if __name__ == "__main__":
    main()
