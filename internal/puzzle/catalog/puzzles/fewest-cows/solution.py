"""Dijkstra's algorithm on two-way paths, some of which cost nothing."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def fewest_cows(paths: list[list[tuple[int, int]]], start: int, goal: int) -> int:
    best = [INF] * len(paths)  # not 0, which is a real cost here
    best[start] = 0
    heap = [(0, start)]
    while heap:
        cows, gate = heappop(heap)
        if gate == goal:
            break
        if cows > best[gate]:
            continue
        for other, herd in paths[gate]:
            total = cows + herd
            if total < best[other]:  # strictly, or an empty path would be walked to and fro for ever
                best[other] = total
                heappush(heap, (total, other))
    return best[goal]


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    paths: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, w = map(int, read().split())
        paths[a].append((b, w))
        paths[b].append((a, w))
    print(fewest_cows(paths, 1, n))


if __name__ == "__main__":
    main()
