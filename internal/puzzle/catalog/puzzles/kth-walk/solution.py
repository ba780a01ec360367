"""Dijkstra's algorithm in which each square may leave the heap k times."""

from __future__ import annotations

import sys
from heapq import heappop, heappush, heapreplace

INF = 10**9


def shortest_walks(streets: list[list[tuple[int, int]]], k: int) -> list[list[int]]:
    """The lengths of the k shortest walks to each square, in order, or as many as there are."""
    size = len(streets)
    found: list[list[int]] = [[] for _ in range(size)]
    # The k best offers to each square, negated so that the worst of them is on top of its heap.
    offers = [[-INF] * k for _ in range(size)]
    heapreplace(offers[1], 0)
    heap = [1]  # an entry is the one number length * size + square
    unfinished = size - 1
    while heap and unfinished:
        length, square = divmod(heappop(heap), size)
        if len(found[square]) == k:
            continue
        found[square].append(length)
        if len(found[square]) == k:
            unfinished -= 1
        for other, street in streets[square]:
            total = length + street
            if total < -offers[other][0]:  # otherwise k walks are at least as short
                heapreplace(offers[other], -total)
                heappush(heap, total * size + other)
    return found


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, k = map(int, read().split())
    streets: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, w = map(int, read().split())
        streets[a].append((b, w))
    for lengths in shortest_walks(streets, k)[1:]:
        print(lengths[-1] if len(lengths) == k else -1)


if __name__ == "__main__":
    main()
