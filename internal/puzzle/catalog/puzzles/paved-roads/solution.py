"""Dijkstra's algorithm one layer at a time: each round allows one more road to be paved."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def drive(roads: list[dict[int, int]], best: list[int], starts: list[int]) -> None:
    """Lower the times in `best` by driving on from `starts` along unpaved roads."""
    size = len(best)
    heap = sorted(best[town] * size + town for town in starts)  # (time, town) as one number
    while heap:
        time, town = divmod(heappop(heap), size)
        if time > best[town]:
            continue
        for end, length in roads[town].items():
            arrival = time + length
            if arrival < best[end]:
                best[end] = arrival
                heappush(heap, arrival * size + end)


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, most = map(int, read().split())
    roads: list[dict[int, int]] = [{} for _ in range(n + 1)]  # neighbour -> its quickest road
    for _ in range(m):
        u, v, w = map(int, read().split())
        roads[u][v] = roads[v][u] = min(w, roads[u].get(v, INF))

    best = [INF] * (n + 1)
    best[1] = 0
    drive(roads, best, [1])
    for _ in range(most):
        old, best = best, best[:]  # read the old times, so that a round paves only one road
        improved = []
        for town, neighbours in enumerate(roads):
            free = min([old[near] for near in neighbours], default=INF)
            if free < best[town]:
                best[town] = free
                improved.append(town)
        drive(roads, best, improved)
    print(best[n])


if __name__ == "__main__":
    main()
