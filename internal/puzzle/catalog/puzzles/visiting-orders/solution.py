"""Depth-first search with a stack, and breadth-first search with a queue, on sorted lists of neighbours."""

from __future__ import annotations

import sys


def depth_first(neighbours: list[list[int]], start: int) -> list[int]:
    seen = [False] * len(neighbours)
    order = []
    stack = [start]
    while stack:
        chamber = stack.pop()
        if seen[chamber]:
            continue
        seen[chamber] = True  # only now: while it waited, a deeper way in could still be found
        order.append(chamber)
        stack.extend(reversed(neighbours[chamber]))  # the lowest number ends on top
    return order


def breadth_first(neighbours: list[list[int]], start: int) -> list[int]:
    seen = [False] * len(neighbours)
    seen[start] = True
    order = [start]
    for chamber in order:  # the list is its own queue
        for near in neighbours[chamber]:
            if not seen[near]:
                seen[near] = True
                order.append(near)
    return order


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, s = map(int, read().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read().split())
        neighbours[a].append(b)
        neighbours[b].append(a)
    for chambers in neighbours:
        chambers.sort()
    print(*depth_first(neighbours, s))
    print(*breadth_first(neighbours, s))


if __name__ == "__main__":
    main()
