"""Spread a day at a time through one flat list, padded with empty cells on all six faces."""

from __future__ import annotations

RIPE, UNRIPE, EMPTY = 1, 0, -1


def days_to_ripen(box: list[int], steps: list[int]) -> int:
    unripe = box.count(UNRIPE)
    newly_ripe = [i for i, cell in enumerate(box) if cell == RIPE]
    days = 0
    while unripe > 0 and newly_ripe:
        tomorrow = []
        for here in newly_ripe:
            for step in steps:
                if box[here + step] == UNRIPE:
                    box[here + step] = RIPE
                    tomorrow.append(here + step)
        newly_ripe = tomorrow
        unripe -= len(tomorrow)
        days += 1
    return days if unripe == 0 else -1


def main() -> None:
    m, n, h = map(int, input().split())  # columns, rows, layers
    width = m + 2
    area = (n + 2) * width
    box = [EMPTY] * ((h + 2) * area)
    for z in range(1, h + 1):
        for r in range(1, n + 1):
            first = z * area + r * width + 1
            box[first : first + m] = map(int, input().split())
    print(days_to_ripen(box, [-1, 1, -width, width, -area, area]))


if __name__ == "__main__":
    main()
