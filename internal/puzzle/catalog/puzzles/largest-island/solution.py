"""A flood fill that returns the area it covered; the answer is the greatest of these."""

from __future__ import annotations


def measure(g: list[list[int]], row: int, column: int) -> int:
    """Erase the island that holds this cell, and return its area."""
    n, m = len(g), len(g[0])
    g[row][column] = 0
    stack = [(row, column)]
    area = 0
    while stack:
        r, c = stack.pop()
        area += 1  # every cell of the island passes through the stack once
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] == 1:
                g[nr][nc] = 0
                stack.append((nr, nc))
    return area


def largest_area(g: list[list[int]]) -> int:
    largest = 0  # also the answer when there is no land
    for row in range(len(g)):
        for column in range(len(g[0])):
            if g[row][column] == 1:
                largest = max(largest, measure(g, row, column))
    return largest


def main() -> None:
    n, _ = map(int, input().split())
    print(largest_area([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
