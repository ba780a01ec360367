"""One run of Dijkstra's algorithm, from all the sites at once, on the reversed roads."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from heapq import heappop, heappush

INF = 10**18


def distances_to_sites(incoming: Sequence[Sequence[int]], sites: list[int]) -> list[int]:
    size = len(incoming)
    best = [INF] * size
    for site in sites:
        best[site] = 0
    # An entry is the one number distance * size + city, which compares faster than a pair.
    heap = sorted(sites)
    while heap:
        distance, city = divmod(heappop(heap), size)
        if distance > best[city]:
            continue
        numbers = iter(incoming[city])
        for origin, length in zip(numbers, numbers):  # two at a time
            total = distance + length
            if total < best[origin]:
                best[origin] = total
                heappush(heap, total * size + origin)
    return best


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, _ = map(int, read().split())
    # The roads that end at each city, laid flat: origin, length, origin, length, ...
    incoming = [array("i") for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = read().split()
        roads = incoming[int(v)]
        roads.append(int(u))
        roads.append(int(w))
    best = distances_to_sites(incoming, list(map(int, read().split())))
    farthest = max(best[1:])
    print(best.index(farthest, 1))  # the first such city has the smallest number
    print(farthest)


if __name__ == "__main__":
    main()
