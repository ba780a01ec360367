"""Two runs of Dijkstra's algorithm from the host: along the lanes, and against them."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def least_times(lanes: list[list[tuple[int, int]]], start: int) -> list[int]:
    best = [INF] * len(lanes)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        time, house = heappop(heap)
        if time > best[house]:
            continue
        for end, length in lanes[house]:
            arrival = time + length
            if arrival < best[end]:
                best[end] = arrival
                heappush(heap, (arrival, end))
    return best


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, host = map(int, read().split())
    along: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    against: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        along[u].append((v, w))
        against[v].append((u, w))
    there = least_times(against, host)  # from each house to the party
    back = least_times(along, host)  # from the party to each house
    print(max(there[house] + back[house] for house in range(1, n + 1)))


if __name__ == "__main__":
    main()
