"""Two searches: a room farthest from room 1 is an end of a longest way."""

from __future__ import annotations

import sys


def distances_from(tunnels: list[list[tuple[int, int]]], start: int) -> list[int]:
    distance = [-1] * len(tunnels)
    distance[start] = 0
    stack = [start]
    while stack:
        room = stack.pop()
        for other, length in tunnels[room]:
            if distance[other] == -1:  # a tree has one way to each room, so this is final
                distance[other] = distance[room] + length
                stack.append(other)
    return distance


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    tunnels: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        p, c, w = map(int, read().split())
        tunnels[p].append((c, w))
        tunnels[c].append((p, w))
    from_first = distances_from(tunnels, 1)
    end = from_first.index(max(from_first))
    print(max(distances_from(tunnels, end)))


if __name__ == "__main__":
    main()
