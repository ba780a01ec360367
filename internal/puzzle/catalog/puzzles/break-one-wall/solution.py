"""Breadth-first search on two copies of the maze: with the hammer, and without it."""

from __future__ import annotations

import sys


def shortest_route(n: int, m: int, g: list[str]) -> int:
    # One flat string with a border of "#", so that a step needs no bounds check.
    width = m + 1
    maze = "#" * width + "#".join(g) + "#" * (width + 1)
    start, goal = width, n * width + m - 1
    seen_upper, seen_lower = bytearray(len(maze)), bytearray(len(maze))
    seen_upper[start] = 1
    # The cells whose shortest route has `length` cells: with the hammer, and without it.
    upper = [start]
    lower: list[int] = []
    length = 1
    while upper or lower:
        if seen_upper[goal] or seen_lower[goal]:
            return length
        next_upper, next_lower = [], []
        for cell in upper:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if not seen_upper[near] and maze[near] == "0":
                    seen_upper[near] = 1
                    seen_lower[near] = 1  # coming later without the hammer would gain nothing
                    next_upper.append(near)
                elif not seen_lower[near] and maze[near] == "1":  # break it, and drop
                    seen_lower[near] = 1
                    next_lower.append(near)
        for cell in lower:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if not seen_lower[near] and maze[near] == "0":
                    seen_lower[near] = 1
                    next_lower.append(near)
        upper, lower = next_upper, next_lower
        length += 1
    return -1


def main() -> None:
    n, m, *g = sys.stdin.read().split()
    print(shortest_route(int(n), int(m), g))


if __name__ == "__main__":
    main()
