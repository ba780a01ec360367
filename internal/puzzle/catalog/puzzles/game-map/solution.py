"""Breadth-first search that stops at the goal. If the queue runs dry, there is no route."""

from __future__ import annotations

from collections import deque


def solution(g: list[list[int]]) -> int:
    n, m = len(g), len(g[0])
    length = [[-1] * m for _ in range(n)]  # tiles on a shortest route; -1 until found
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return length[r][c]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == 1 and length[nr][nc] == -1:
                length[nr][nc] = length[r][c] + 1
                queue.append((nr, nc))
    return -1


def main() -> None:
    n, _ = map(int, input().split())
    print(solution([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
