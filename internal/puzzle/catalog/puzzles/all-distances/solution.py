"""Dijkstra's algorithm with a heap: always settle the nearest hut that is not yet settled."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def least_times(trails: list[list[tuple[int, int]]], start: int) -> list[int]:
    best = [INF] * len(trails)  # the least time found so far
    best[start] = 0
    heap = [(0, start)]  # the time comes first, so that the heap orders by it
    while heap:
        time, hut = heappop(heap)
        if time > best[hut]:
            continue  # a stale entry: a quicker way was found after it was pushed
        for end, length in trails[hut]:
            arrival = time + length
            if arrival < best[end]:
                best[end] = arrival
                heappush(heap, (arrival, end))
    return best


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    s = int(read())
    trails: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        trails[u].append((v, w))
    times = least_times(trails, s)[1:]
    print("\n".join("INF" if time == INF else str(time) for time in times))


if __name__ == "__main__":
    main()
