"""Sink each island as the scan meets it, with a stack of our own in place of recursion."""

from __future__ import annotations

LAND, SEA = "1", "0"  # characters, not numbers


def sink(g: list[list[str]], row: int, column: int) -> None:
    n, m = len(g), len(g[0])
    g[row][column] = SEA
    stack = [(row, column)]  # sunk cells whose neighbours are still to be looked at
    while stack:
        r, c = stack.pop()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == LAND:
                g[nr][nc] = SEA
                stack.append((nr, nc))


def count_islands(g: list[list[str]]) -> int:
    islands = 0
    for row in range(len(g)):
        for column in range(len(g[0])):
            if g[row][column] == LAND:
                islands += 1
                sink(g, row, column)
    return islands


def main() -> None:
    n, _ = map(int, input().split())
    print(count_islands([list(input().strip()) for _ in range(n)]))


if __name__ == "__main__":
    main()
