"""Find with prefix sums where the crate fits, then search breadth first over its top left cell."""

from __future__ import annotations

from collections import deque


def where_it_fits(g: list[list[int]], h: int, w: int) -> list[list[bool]]:
    """fits[r][c] says whether the crate can have its top left cell at (r, c), counting from 0."""
    n, m = len(g), len(g[0])
    # total[r][c] is the number of pillars in the first r rows and the first c columns.
    total = [[0] * (m + 1) for _ in range(n + 1)]
    for r in range(n):
        for c in range(m):
            total[r + 1][c + 1] = g[r][c] + total[r][c + 1] + total[r + 1][c] - total[r][c]
    return [
        [total[r + h][c + w] - total[r][c + w] - total[r + h][c] + total[r][c] == 0 for c in range(m - w + 1)]
        for r in range(n - h + 1)
    ]


def fewest_pushes(fits: list[list[bool]], start: tuple[int, int], goal: tuple[int, int]) -> int:
    rows, columns = len(fits), len(fits[0])
    pushes = [[-1] * columns for _ in range(rows)]
    pushes[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < columns and fits[nr][nc] and pushes[nr][nc] == -1:
                pushes[nr][nc] = pushes[r][c] + 1
                queue.append((nr, nc))
    return pushes[goal[0]][goal[1]]


def main() -> None:
    n, _ = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(n)]
    h, w, r1, c1, r2, c2 = map(int, input().split())
    print(fewest_pushes(where_it_fits(g, h, w), (r1 - 1, c1 - 1), (r2 - 1, c2 - 1)))


if __name__ == "__main__":
    main()
