"""Breadth-first search over (cell, leaps made), dropping arrivals that save no leap."""

from __future__ import annotations

SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
KNIGHT = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def fewest_moves(k: int, w: int, h: int, g: list[list[int]]) -> int:
    # A flat yard with a border two cells thick, since a leap can cross one cell.
    width = w + 4
    start, goal = 2 * width + 2, (h + 1) * width + w + 1
    walks = [dr * width + dc for dr, dc in SIDES]
    leaps = [dr * width + dc for dr, dc in KNIGHT]

    # The fewest leaps of any arrival so far. Crates and the border hold 0, which none beats.
    fewest = [0] * (width * (h + 4))
    for r in range(h):
        for c in range(w):
            if g[r][c] == 0:
                fewest[start + r * width + c] = k + 1
    fewest[start] = 0

    level = {start: 0}  # cell -> leaps made, after `moves` moves
    moves = 0
    while level:
        if goal in level:
            return moves
        next_level = {}
        for cell, made in level.items():
            for offsets, after in ((walks, made), (leaps, made + 1)):
                for offset in offsets:
                    landing = cell + offset
                    if after < fewest[landing]:
                        fewest[landing] = after
                        next_level[landing] = after
        level = next_level
        moves += 1
    return -1


def main() -> None:
    k = int(input())
    w, h = map(int, input().split())  # the width comes first
    g = [list(map(int, input().split())) for _ in range(h)]
    print(fewest_moves(k, w, h, g))


if __name__ == "__main__":
    main()
