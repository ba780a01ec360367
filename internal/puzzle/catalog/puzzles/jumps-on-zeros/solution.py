"""Slide a window over the tiles that could jump here, and count the reached ones in it."""

from __future__ import annotations


def can_reach(s: str, least: int, most: int) -> bool:
    reached = [False] * len(s)
    reached[0] = True
    in_window = 0  # How many of the tiles i - most .. i - least are reached.
    for i in range(1, len(s)):
        if i >= least and reached[i - least]:
            in_window += 1  # That tile is now far enough behind.
        if i > most and reached[i - most - 1]:
            in_window -= 1  # That tile is now too far behind.
        reached[i] = s[i] == "0" and in_window > 0
    return reached[-1]


def main() -> None:
    input()  # n is the length of the string.
    s = input().strip()
    least, most = map(int, input().split())
    print("true" if can_reach(s, least, most) else "false")


if __name__ == "__main__":
    main()
