"""Breadth-first search a level at a time: after d rounds, the level is the answer."""

from __future__ import annotations

import sys


def cities_at(roads: list[list[int]], start: int, distance: int) -> list[int]:
    seen = [False] * len(roads)
    seen[start] = True
    level = [start]
    for _ in range(distance):
        next_level = []
        for city in level:
            for other in roads[city]:
                if not seen[other]:
                    seen[other] = True
                    next_level.append(other)
        level = next_level
    return sorted(level)  # they were found in the order of the roads, not of their numbers


def main() -> None:
    read_line = sys.stdin.buffer.readline
    n, m, d, s = map(int, read_line().split())
    roads: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v = map(int, read_line().split())
        roads[u].append(v)  # one way only
    cities = cities_at(roads, s, d)
    print("\n".join(map(str, cities)) if cities else -1)


if __name__ == "__main__":
    main()
