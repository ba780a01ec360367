"""Number the islands, grow them all at once, and find the cheapest place where two of them meet."""

from __future__ import annotations

from collections import deque

NOBODY = 0


def neighbours(n: int, r: int, c: int) -> list[tuple[int, int]]:
    beside = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
    return [(nr, nc) for nr, nc in beside if 0 <= nr < n and 0 <= nc < n]


def number_islands(n: int, g: list[list[int]]) -> list[list[int]]:
    owner = [[NOBODY] * n for _ in range(n)]
    islands = 0
    for row in range(n):
        for column in range(n):
            if g[row][column] == 0 or owner[row][column] != NOBODY:
                continue
            islands += 1
            owner[row][column] = islands
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                for nr, nc in neighbours(n, r, c):
                    if g[nr][nc] == 1 and owner[nr][nc] == NOBODY:
                        owner[nr][nc] = islands
                        stack.append((nr, nc))
    return owner


def shortest_bridge(n: int, g: list[list[int]]) -> int:
    owner = number_islands(n, g)
    dist = [[0] * n for _ in range(n)]  # the pontoons from the owner's shore, this cell included
    queue = deque((r, c) for r in range(n) for c in range(n) if g[r][c] == 1)
    shortest = n * n
    while queue:
        r, c = queue.popleft()
        for nr, nc in neighbours(n, r, c):
            if owner[nr][nc] == NOBODY:
                owner[nr][nc] = owner[r][c]
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
            elif owner[nr][nc] != owner[r][c]:  # two halves of a bridge; a later pair may be shorter
                shortest = min(shortest, dist[r][c] + dist[nr][nc])
    return shortest


def main() -> None:
    n = int(input())
    print(shortest_bridge(n, [list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
