"""One run of Dijkstra's algorithm, in which all three engines set out together."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from heapq import heappop, heappush

INF = 10**18


def distances_from(roads: Sequence[Sequence[int]], stations: set[int]) -> list[int]:
    size = len(roads)
    best = [INF] * size
    for plot in stations:
        best[plot] = 0
    # An entry is the one number distance * size + plot, which compares faster than a pair.
    heap = sorted(stations)
    while heap:
        distance, plot = divmod(heappop(heap), size)
        if distance > best[plot]:
            continue
        numbers = iter(roads[plot])
        for other, length in zip(numbers, numbers):  # two at a time
            total = distance + length
            if total < best[other]:
                best[other] = total
                heappush(heap, total * size + other)
    return best


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    stations = set(map(int, read().split()))
    # The roads at each plot, laid flat: other end, length, other end, length, ...
    roads = [array("i") for _ in range(n + 1)]
    for _ in range(int(read())):
        a, b, w = map(int, read().split())
        roads[a].fromlist([b, w])
        roads[b].fromlist([a, w])
    best = distances_from(roads, stations)
    print(best.index(max(best[1:]), 1))  # the first such plot has the smallest number


if __name__ == "__main__":
    main()
