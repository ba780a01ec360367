"""Dijkstra's algorithm on a grid, where a step costs the number in the chamber it enters."""

from __future__ import annotations

from heapq import heappop, heappush

INF = 10**18
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


def least_rope(g: list[list[int]]) -> int:
    n = len(g)
    best = [[INF] * n for _ in range(n)]
    best[0][0] = g[0][0]  # no step enters the first chamber, so pay for it here
    heap = [(g[0][0], 0, 0)]
    while heap:
        used, r, c = heappop(heap)
        # All ways into a chamber cost the same, so no entry in the heap ever goes stale.
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and used + g[nr][nc] < best[nr][nc]:
                best[nr][nc] = used + g[nr][nc]
                heappush(heap, (best[nr][nc], nr, nc))
    return best[n - 1][n - 1]


def main() -> None:
    case = 0
    while (n := int(input())) != 0:
        case += 1
        g = [list(map(int, input().split())) for _ in range(n)]
        print(f"Problem {case}: {least_rope(g)}")


if __name__ == "__main__":
    main()
