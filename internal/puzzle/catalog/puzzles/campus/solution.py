"""One search from the start, run until the queue is empty, counting people on the way."""

from __future__ import annotations

from collections import deque


def people_met(n: int, m: int, g: list[str]) -> int:
    start_r = next(r for r in range(n) if "I" in g[r])
    start_c = g[start_r].index("I")
    seen = [[False] * m for _ in range(n)]
    seen[start_r][start_c] = True
    queue = deque([(start_r, start_c)])
    met = 0
    while queue:
        r, c = queue.popleft()
        if g[r][c] == "P":
            met += 1
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] != "X" and not seen[nr][nc]:
                seen[nr][nc] = True  # marked now, so that it is queued and counted only once
                queue.append((nr, nc))
    return met


def main() -> None:
    n, m = map(int, input().split())
    met = people_met(n, m, [input().strip() for _ in range(n)])
    print(met if met > 0 else "TT")


if __name__ == "__main__":
    main()
