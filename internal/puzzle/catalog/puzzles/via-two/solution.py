"""Run Dijkstra's algorithm from p and from q, and add up the three legs of either order."""

from __future__ import annotations

import sys
from heapq import heappop, heappush

INF = 10**18


def distances(roads: list[list[tuple[int, int]]], start: int) -> list[int]:
    best = [INF] * len(roads)
    best[start] = 0
    heap = [(0, start)]
    while heap:
        distance, village = heappop(heap)
        if distance > best[village]:
            continue
        for end, length in roads[village]:
            total = distance + length
            if total < best[end]:
                best[end] = total
                heappush(heap, (total, end))
    return best


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    roads: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, w = map(int, read().split())
        roads[a].append((b, w))
        roads[b].append((a, w))
    p, q = map(int, read().split())
    # Roads go both ways, so from_p[1] is also the distance from 1 to p.
    from_p, from_q = distances(roads, p), distances(roads, q)
    p_first = from_p[1] + from_p[q] + from_q[n]
    q_first = from_q[1] + from_q[p] + from_p[n]
    answer = min(p_first, q_first)
    print(answer if answer < INF else -1)  # a missing leg makes the sum INF or more


if __name__ == "__main__":
    main()
