"""Breadth-first search over (row, column, whether the lever has been pulled)."""

from __future__ import annotations

import sys
from collections import deque

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


def fewest_steps(g: list[str]) -> int:
    n, m = len(g), len(g[0])
    start = next((r, row.index("S"), False) for r, row in enumerate(g) if "S" in row)
    steps = {start: 0}  # also the visited marks: one for each state, not for each cell
    queue = deque([start])
    while queue:
        state = queue.popleft()
        r, c, pulled = state
        if pulled and g[r][c] == "E":
            return steps[state]
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] != "X":
                after = (nr, nc, pulled or g[nr][nc] == "L")
                if after not in steps:
                    steps[after] = steps[state] + 1
                    queue.append(after)
    return -1


def main() -> None:
    print(fewest_steps(sys.stdin.read().split()[2:]))  # the rows themselves tell n and m


if __name__ == "__main__":
    main()
