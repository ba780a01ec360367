"""Dijkstra's algorithm that notes where each best price came from, then walks the notes back."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def cheapest_trip(buses: list[list[tuple[int, int]]], s: int, t: int) -> tuple[int, list[int]]:
    best = [INF] * len(buses)
    previous = [0] * len(buses)  # the town before this one, on the best trip so far
    best[s] = 0
    heap = [(0, s)]
    while heap:
        paid, town = heappop(heap)
        if paid > best[town]:
            continue
        for end, fare in buses[town]:
            total = paid + fare
            if total < best[end]:  # the price and the note change together
                best[end] = total
                previous[end] = town
                heappush(heap, (total, end))

    towns = [t]
    while towns[-1] != s:
        towns.append(previous[towns[-1]])
    towns.reverse()
    return best[t], towns


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    m = int(read())
    buses: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        buses[u].append((v, w))
    s, t = map(int, read().split())
    total, towns = cheapest_trip(buses, s, t)
    print(total)
    print(len(towns))
    print(*towns)


if __name__ == "__main__":
    main()
