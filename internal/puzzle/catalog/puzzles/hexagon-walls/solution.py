"""Flood fill the outside air, and count the times that it runs into wax."""

from __future__ import annotations


def neighbours(r: int, c: int) -> list[tuple[int, int]]:
    # Rows count from 1. An odd row is shifted right, so it also touches the next column above and below.
    slant = c + 1 if r % 2 == 1 else c - 1
    return [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c), (r - 1, slant), (r + 1, slant)]


def outer_walls(n: int, m: int, g: list[list[int]]) -> int:
    # A ring of empty cells joins up all the outside, and gives the rows their numbers from 1.
    wax = [[0] * (m + 2)] + [[0, *row, 0] for row in g] + [[0] * (m + 2)]
    seen = [[False] * (m + 2) for _ in range(n + 2)]
    seen[0][0] = True
    stack = [(0, 0)]
    walls = 0
    while stack:
        r, c = stack.pop()
        for nr, nc in neighbours(r, c):
            if not (0 <= nr <= n + 1 and 0 <= nc <= m + 1):
                continue
            if wax[nr][nc]:
                walls += 1  # never marked: each of its other sides may count too
            elif not seen[nr][nc]:
                seen[nr][nc] = True
                stack.append((nr, nc))
    return walls


def main() -> None:
    m, n = map(int, input().split())
    print(outer_walls(n, m, [list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
