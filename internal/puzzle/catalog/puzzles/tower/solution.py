"""Breadth-first search in three dimensions. The input is read by tokens, past any empty lines."""

from __future__ import annotations

import sys
from collections import deque

STEPS = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1)]


def escape_time(g: list[list[str]]) -> int | None:
    floors, n, m = len(g), len(g[0]), len(g[0][0])
    start = next((z, r, g[z][r].index("S")) for z in range(floors) for r in range(n)
                 if "S" in g[z][r])
    minutes = [[[-1] * m for _ in range(n)] for _ in range(floors)]
    minutes[start[0]][start[1]][start[2]] = 0
    queue = deque([start])
    while queue:
        z, r, c = queue.popleft()
        if g[z][r][c] == "E":
            return minutes[z][r][c]
        for dz, dr, dc in STEPS:
            nz, nr, nc = z + dz, r + dr, c + dc
            inside = 0 <= nz < floors and 0 <= nr < n and 0 <= nc < m
            # Anything but rock is open, so that the exit can be entered too.
            if inside and minutes[nz][nr][nc] == -1 and g[nz][nr][nc] != "#":
                minutes[nz][nr][nc] = minutes[z][r][c] + 1
                queue.append((nz, nr, nc))
    return None


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    while True:
        floors, n, _ = (int(next(tokens)) for _ in range(3))
        if floors == 0:
            break
        time = escape_time([[next(tokens) for _ in range(n)] for _ in range(floors)])
        print("Trapped!" if time is None else f"Escaped in {time} minute(s).")


if __name__ == "__main__":
    main()
