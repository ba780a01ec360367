"""Breadth-first search from all the rotten oranges at once."""

from __future__ import annotations

from collections import deque

FRESH, ROTTEN = 1, 2


def orangesRotting(g: list[list[int]]) -> int:
    n, m = len(g), len(g[0])
    # An entry is a rotten orange and the minute at which it went bad.
    queue = deque((r, c, 0) for r in range(n) for c in range(m) if g[r][c] == ROTTEN)
    minute = 0
    while queue:
        r, c, minute = queue.popleft()  # the last to leave has the greatest minute
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == FRESH:
                g[nr][nc] = ROTTEN
                queue.append((nr, nc, minute + 1))
    return -1 if any(FRESH in row for row in g) else minute


def main() -> None:
    n, _ = map(int, input().split())
    print(orangesRotting([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
