"""Breadth-first search that enters a cell again only with fewer walls broken than before."""

from __future__ import annotations

import sys


def shortest_route(n: int, m: int, k: int, g: list[str]) -> int:
    # The maze is flat, with a border of "#". Entering a cell breaks wall[cell] walls.
    width = m + 1
    maze = "#" * width + "#".join(g) + "#" * (width + 1)
    wall = [1 if char == "1" else 0 for char in maze]
    start, goal = width, n * width + m - 1

    # The fewest walls that any arrival had broken before it entered the cell. A new arrival
    # must beat that, so the first values keep routes inside the mine and within k charges.
    too_many = {"0": k + 1, "1": k, "#": 0}
    fewest = [too_many[char] for char in maze]
    fewest[start] = 0

    level = [(start, 0)]  # (cell, walls broken before entering it), on routes of `length` cells
    length = 1
    while level:
        if fewest[goal] <= k:  # some route has stepped into it
            return length
        next_level = []
        for cell, broken in level:
            broken += wall[cell]
            # This can run ten million times, so the four steps are written out.
            if broken < fewest[(near := cell - width)]:
                fewest[near] = broken
                next_level.append((near, broken))
            if broken < fewest[(near := cell - 1)]:
                fewest[near] = broken
                next_level.append((near, broken))
            if broken < fewest[(near := cell + 1)]:
                fewest[near] = broken
                next_level.append((near, broken))
            if broken < fewest[(near := cell + width)]:
                fewest[near] = broken
                next_level.append((near, broken))
        level = next_level
        length += 1
    return -1


def main() -> None:
    n, m, k, *g = sys.stdin.read().split()
    print(shortest_route(int(n), int(m), int(k), g))


if __name__ == "__main__":
    main()
