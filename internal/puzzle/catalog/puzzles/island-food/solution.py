"""List the cells of each island with a flood fill, and add up their digits."""

from __future__ import annotations

WATER = "X"


def island_cells(g: list[str], seen: list[list[bool]], row: int, column: int) -> list[tuple[int, int]]:
    n, m = len(g), len(g[0])
    seen[row][column] = True
    island = [(row, column)]
    for r, c in island:  # the loop also reaches the cells appended below
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] != WATER and not seen[nr][nc]:
                seen[nr][nc] = True
                island.append((nr, nc))
    return island


def harvests(g: list[str]) -> list[int]:
    n, m = len(g), len(g[0])
    seen = [[False] * m for _ in range(n)]  # apart from the map, whose digits we still need
    totals = []
    for row in range(n):
        for column in range(m):
            if g[row][column] != WATER and not seen[row][column]:
                island = island_cells(g, seen, row, column)
                totals.append(sum(int(g[r][c]) for r, c in island))
    return sorted(totals) if totals else [-1]


def main() -> None:
    n, _ = map(int, input().split())
    print(*harvests([input().strip() for _ in range(n)]))


if __name__ == "__main__":
    main()
