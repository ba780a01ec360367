"""Dijkstra's algorithm, stopping when the destination leaves the heap."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def least_fare(buses: list[list[tuple[int, int]]], s: int, t: int) -> int:
    best = [INF] * len(buses)
    best[s] = 0
    heap = [(0, s)]
    while heap:
        paid, town = heappop(heap)
        if town == t:
            break  # only now is its price final
        if paid > best[town]:
            continue  # stale: do not go through this town's buses again
        for end, fare in buses[town]:
            total = paid + fare
            if total < best[end]:  # strictly less, or free buses would circle for ever
                best[end] = total
                heappush(heap, (total, end))
    return best[t]


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    m = int(read())
    buses: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        buses[u].append((v, w))
    s, t = map(int, read().split())
    print(least_fare(buses, s, t))


if __name__ == "__main__":
    main()
