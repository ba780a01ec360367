"""Breadth-first search over (row, column, keys held), with the set of keys kept as six bits."""

from __future__ import annotations

from collections import deque

KEY_BIT = {letter: 1 << i for i, letter in enumerate("abcdef")}
DOOR_BIT = {letter: 1 << i for i, letter in enumerate("ABCDEF")}
KEY_SETS = 1 << 6


def fewest_steps(g: list[str]) -> int:
    n, m = len(g), len(g[0])
    r, c = next((r, c) for r in range(n) for c in range(m) if g[r][c] == "0")
    steps = [[[-1] * KEY_SETS for _ in range(m)] for _ in range(n)]
    steps[r][c][0] = 0
    queue = deque([(r, c, 0)])
    while queue:
        r, c, keys = queue.popleft()
        if g[r][c] == "1":
            return steps[r][c][keys]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            cell = g[nr][nc]
            if cell == "#" or (cell in DOOR_BIT and not keys & DOOR_BIT[cell]):
                continue
            # A new name, since the other three directions still need the old keys.
            keys_after = keys | KEY_BIT.get(cell, 0)
            if steps[nr][nc][keys_after] == -1:
                steps[nr][nc][keys_after] = steps[r][c][keys] + 1
                queue.append((nr, nc, keys_after))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    print(fewest_steps([input().strip() for _ in range(n)]))


if __name__ == "__main__":
    main()
