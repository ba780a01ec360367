"""Breadth-first search on a grid, counting cells rather than steps."""

from __future__ import annotations

from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def shortest_route(g: list[str]) -> int:
    n, m = len(g), len(g[0])
    length = [[0] * m for _ in range(n)]  # 0 until the cell is found
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            # Test the range first: Python would read index -1 from the far end.
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == "1" and length[nr][nc] == 0:
                length[nr][nc] = length[r][c] + 1
                queue.append((nr, nc))
    return length[n - 1][m - 1]


def main() -> None:
    n, _ = map(int, input().split())
    print(shortest_route([input().strip() for _ in range(n)]))


if __name__ == "__main__":
    main()
