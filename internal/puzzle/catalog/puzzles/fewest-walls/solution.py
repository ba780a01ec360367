"""0-1 breadth-first search on a grid: entering an open cell is free, and a wall costs one."""

from __future__ import annotations

from collections import deque


def fewest_walls(g: list[str]) -> int:
    n, m = len(g), len(g[0])
    broken = [[n * m] * m for _ in range(n)]  # n * m is more than any route needs
    broken[0][0] = 0
    waiting = deque([(0, 0)])
    while waiting:
        r, c = waiting.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            price = int(g[nr][nc])
            if broken[r][c] + price < broken[nr][nc]:
                broken[nr][nc] = broken[r][c] + price
                if price == 0:
                    waiting.appendleft((nr, nc))
                else:
                    waiting.append((nr, nc))
    return broken[n - 1][m - 1]


def main() -> None:
    _, n = map(int, input().split())  # the columns come first, then the rows
    print(fewest_walls([input().strip() for _ in range(n)]))


if __name__ == "__main__":
    main()
