"""Dijkstra's algorithm on arrival times, where a bridge costs the wait for it and one minute more."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from heapq import heappop, heappush

INF = 10**18


def earliest_arrival(bridges: Sequence[Sequence[int]], period: int, goal: int) -> int:
    size = len(bridges)
    best = [INF] * size
    best[1] = 0
    heap = [1]  # an entry is the one number time * size + quay
    while heap:
        time, quay = divmod(heappop(heap), size)
        if quay == goal:
            break
        if time > best[quay]:
            continue
        numbers = iter(bridges[quay])
        for other, turn in zip(numbers, numbers):  # two at a time
            arrival = time + (turn - time) % period + 1  # Python's % is never negative here
            if arrival < best[other]:
                best[other] = arrival
                heappush(heap, arrival * size + other)
    return best[goal]


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    # The bridges at each quay, laid flat: other end, first minute of use, other end, ...
    bridges = [array("i") for _ in range(n + 1)]
    for turn in range(m):
        a, b = map(int, read().split())
        bridges[a].fromlist([b, turn])
        bridges[b].fromlist([a, turn])
    print(earliest_arrival(bridges, m, n))


if __name__ == "__main__":
    main()
