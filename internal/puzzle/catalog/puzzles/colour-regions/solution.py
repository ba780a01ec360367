"""Count the regions of equal letters twice: on the window, and on a copy with green turned red."""

from __future__ import annotations


def count_regions(g: list[str]) -> int:
    n = len(g)
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for row in range(n):
        for column in range(n):
            if seen[row][column]:
                continue
            regions += 1
            colour = g[row][column]
            seen[row][column] = True
            stack = [(row, column)]
            while stack:
                r, c = stack.pop()
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    # A pane of another colour stays unmarked, for its own region to find.
                    if 0 <= nr < n and 0 <= nc < n and g[nr][nc] == colour and not seen[nr][nc]:
                        seen[nr][nc] = True
                        stack.append((nr, nc))
    return regions


def main() -> None:
    n = int(input())
    by_day = [input().strip() for _ in range(n)]
    by_night = [row.replace("G", "R") for row in by_day]
    print(count_regions(by_day), count_regions(by_night))


if __name__ == "__main__":
    main()
