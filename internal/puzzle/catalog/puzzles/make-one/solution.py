"""Every button makes the number smaller, so answer the small numbers first."""

from __future__ import annotations


def fewest_presses(n: int) -> int:
    presses = [0] * (n + 1)  # presses[x] is the fewest presses from x to 1.
    for x in range(2, n + 1):
        rest = presses[x - 1]
        # Two separate tests: a multiple of 6 must try both divisions.
        if x % 2 == 0:
            rest = min(rest, presses[x // 2])
        if x % 3 == 0:
            rest = min(rest, presses[x // 3])
        presses[x] = rest + 1
    return presses[n]


def main() -> None:
    print(fewest_presses(int(input())))


if __name__ == "__main__":
    main()
