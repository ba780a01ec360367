"""Breadth-first search with the piece's six leaps. Most squares are never reached."""

from __future__ import annotations

from collections import deque

LEAPS = ((-2, -1), (-2, 1), (0, -2), (0, 2), (2, -1), (2, 1))  # (rows, columns)


def fewest_leaps(n: int, s: tuple[int, int], t: tuple[int, int]) -> int:
    leaps = [[-1] * n for _ in range(n)]  # -1 is "not found", and also the answer for that
    leaps[s[0]][s[1]] = 0
    queue = deque([s])
    while queue:
        r, c = queue.popleft()
        for dr, dc in LEAPS:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and leaps[nr][nc] == -1:
                leaps[nr][nc] = leaps[r][c] + 1
                queue.append((nr, nc))
    return leaps[t[0]][t[1]]


def main() -> None:
    n = int(input())
    s_row, s_column, t_row, t_column = map(int, input().split())
    print(fewest_leaps(n, (s_row, s_column), (t_row, t_column)))


if __name__ == "__main__":
    main()
