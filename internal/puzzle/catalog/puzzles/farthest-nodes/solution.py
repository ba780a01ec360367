"""Breadth-first search a level at a time; the answer is the size of the last level."""

from __future__ import annotations

import sys


def last_level(in_sight: list[list[int]]) -> list[int]:
    lit = [False] * len(in_sight)
    lit[1] = True
    level = [1]
    while True:
        next_level = []
        for tower in level:
            for other in in_sight[tower]:
                if not lit[other]:
                    lit[other] = True  # at once, so that no tower is counted twice
                    next_level.append(other)
        if not next_level:
            return level
        level = next_level


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    in_sight: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        in_sight[a].append(b)
        in_sight[b].append(a)
    print(len(last_level(in_sight)))


if __name__ == "__main__":
    main()
