"""Dijkstra's algorithm in which a route costs its largest step, not the sum of its steps."""

from __future__ import annotations

from heapq import heappop, heappush

INF = 10**9


def least_effort(h: list[list[int]]) -> int:
    n, m = len(h), len(h[0])
    best = [[INF] * m for _ in range(n)]
    best[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        effort, r, c = heappop(heap)
        if effort > best[r][c]:
            continue
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m:
                offer = max(effort, abs(h[nr][nc] - h[r][c]))  # max, where a sum would have +
                if offer < best[nr][nc]:
                    best[nr][nc] = offer
                    heappush(heap, (offer, nr, nc))
    return best[-1][-1]


def main() -> None:
    n, _ = map(int, input().split())
    print(least_effort([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
