"""Count the fills that it takes to sink all the land, where a cell has eight neighbours."""

from __future__ import annotations

AROUND = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if (dr, dc) != (0, 0)]


def sink(land: list[list[int]], row: int, column: int) -> None:
    """Turn the whole island that holds this cell into sea."""
    h, w = len(land), len(land[0])
    land[row][column] = 0
    stack = [(row, column)]
    while stack:
        r, c = stack.pop()
        for dr, dc in AROUND:
            nr, nc = r + dr, c + dc
            if 0 <= nr < h and 0 <= nc < w and land[nr][nc] == 1:
                land[nr][nc] = 0
                stack.append((nr, nc))


def main() -> None:
    while True:
        w, h = map(int, input().split())  # the width comes first
        if w == 0:
            break
        land = [list(map(int, input().split())) for _ in range(h)]
        islands = 0
        for r in range(h):
            for c in range(w):
                if land[r][c] == 1:
                    islands += 1
                    sink(land, r, c)
        print(islands)


if __name__ == "__main__":
    main()
