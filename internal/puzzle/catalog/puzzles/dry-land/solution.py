"""Count the dry regions afresh at every level of the water that gives a new map."""

from __future__ import annotations


def dry_regions(h: list[list[int]], level: int) -> int:
    n = len(h)
    unvisited = [[height > level for height in row] for row in h]  # dry, and not yet filled
    regions = 0
    for row in range(n):
        for column in range(n):
            if not unvisited[row][column]:
                continue
            regions += 1
            unvisited[row][column] = False
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and unvisited[nr][nc]:
                        unvisited[nr][nc] = False
                        stack.append((nr, nc))
    return regions


def main() -> None:
    n = int(input())
    h = [list(map(int, input().split())) for _ in range(n)]
    # The map changes only when the water reaches some cell's height. At level 0 all is dry.
    levels = {0} | {height for row in h for height in row}
    print(max(dry_regions(h, level) for level in levels))


if __name__ == "__main__":
    main()
