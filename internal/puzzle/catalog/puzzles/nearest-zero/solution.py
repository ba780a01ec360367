"""Breadth-first search from all the zeros at once; its table of distances is the answer."""

from __future__ import annotations

from collections import deque

UNKNOWN = -1


def distances(g: list[list[int]]) -> list[list[int]]:
    n, m = len(g), len(g[0])
    dist = [[0 if cell == 0 else UNKNOWN for cell in row] for row in g]
    queue = deque((r, c) for r in range(n) for c in range(m) if g[r][c] == 0)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == UNKNOWN:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist


def main() -> None:
    n, _ = map(int, input().split())
    for row in distances([list(map(int, input().split())) for _ in range(n)]):
        print(*row)


if __name__ == "__main__":
    main()
