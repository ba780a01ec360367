"""Search from the start and back from the goal, close every street on a quickest route, and search again."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**9


def least_times(n: int, streets: list[tuple[int, int, int]], start: int) -> list[int]:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for a, b, w in streets:
        leaving[a].append((b, w))
    best = [INF] * n
    best[start] = 0
    heap = [(0, start)]
    while heap:
        time, junction = heappop(heap)
        if time > best[junction]:
            continue
        for other, length in leaving[junction]:
            if time + length < best[other]:
                best[other] = time + length
                heappush(heap, (time + length, other))
    return best


def time_after_closures(n: int, streets: list[tuple[int, int, int]], s: int, t: int) -> int:
    from_start = least_times(n, streets, s)
    to_goal = least_times(n, [(b, a, w) for a, b, w in streets], t)
    # A street stays open if even the quickest route through it is slower than the quickest of all.
    still_open = [(a, b, w) for a, b, w in streets if from_start[a] + w + to_goal[b] > from_start[t]]
    time = least_times(n, still_open, s)[t]
    return -1 if time == INF else time


def main() -> None:
    read = sys.stdin.buffer.readline
    while True:
        n, m = map(int, read().split())
        if n == 0:
            break
        s, t = map(int, read().split())
        streets = []
        for _ in range(m):
            a, b, w = map(int, read().split())
            streets.append((a, b, w))
        print(time_after_closures(n, streets, s, t))


if __name__ == "__main__":
    main()
