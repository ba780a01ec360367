"""Search once without the sword. From the sword on, the time is rows plus columns left."""

from __future__ import annotations

from collections import deque

WALL, SWORD = 1, 2
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))


def unarmed_times(g: list[list[int]]) -> dict[tuple[int, int], int]:
    """The least time to every cell that can be reached without crossing a wall."""
    n, m = len(g), len(g[0])
    times = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in SIDES:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] != WALL and (nr, nc) not in times:
                times[nr, nc] = times[r, c] + 1
                queue.append((nr, nc))
    return times


def main() -> None:
    n, m, t = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(n)]
    best = t + 1  # too late, until a plan does better
    for (r, c), time in unarmed_times(g).items():
        left = (n - 1 - r) + (m - 1 - c)
        if left == 0 or g[r][c] == SWORD:  # already there, or free to go straight
            best = min(best, time + left)
    print(best if best <= t else "Fail")


if __name__ == "__main__":
    main()
