"""Breadth-first search over the cells where the puck can rest. One move is a whole slide."""

from __future__ import annotations

import sys
from collections import deque


def slide(g: list[str], r: int, c: int, dr: int, dc: int) -> tuple[int, int]:
    """Where the puck stops. That is (r, c) itself if it cannot move that way."""
    while 0 <= r + dr < len(g) and 0 <= c + dc < len(g[0]) and g[r + dr][c + dc] != "D":
        r += dr
        c += dc
    return r, c


def fewest_pushes(g: list[str]) -> int:
    start = next((r, row.index("R")) for r, row in enumerate(g) if "R" in row)
    pushes = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        if g[r][c] == "G":
            return pushes[r, c]
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            stop = slide(g, r, c, dr, dc)
            if stop not in pushes:
                pushes[stop] = pushes[r, c] + 1
                queue.append(stop)
    return -1


def main() -> None:
    _, _, *g = sys.stdin.read().split()
    print(fewest_pushes(g))


if __name__ == "__main__":
    main()
