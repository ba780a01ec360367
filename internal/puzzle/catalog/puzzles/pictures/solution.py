"""Scan the paper. Each painted cell that is still there starts a fill that erases its picture."""

from __future__ import annotations

from collections import deque


def erase_picture(g: list[list[int]], row: int, column: int) -> int:
    """Erase the picture that holds this cell, and return its area."""
    n, m = len(g), len(g[0])
    g[row][column] = 0  # erase a cell as it is queued, so that it is queued once
    queue = deque([(row, column)])
    area = 0
    while queue:
        r, c = queue.popleft()
        area += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == 1:
                g[nr][nc] = 0
                queue.append((nr, nc))
    return area


def main() -> None:
    n, m = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(n)]
    areas = []
    for r in range(n):
        for c in range(m):
            if g[r][c] == 1:
                areas.append(erase_picture(g, r, c))
    print(len(areas))
    print(max(areas, default=0))


if __name__ == "__main__":
    main()
