"""Spread from all the ripe tomatoes a day at a time, in a flat list with an empty border."""

from __future__ import annotations

RIPE, UNRIPE, EMPTY = 1, 0, -1


def days_to_ripen(box: list[int], width: int) -> int:
    unripe = box.count(UNRIPE)
    newly_ripe = [i for i, cell in enumerate(box) if cell == RIPE]
    days = 0
    while unripe > 0 and newly_ripe:
        tomorrow = []
        for here in newly_ripe:
            for there in (here - width, here + width, here - 1, here + 1):
                if box[there] == UNRIPE:
                    box[there] = RIPE
                    tomorrow.append(there)
        newly_ripe = tomorrow
        unripe -= len(tomorrow)
        days += 1
    return days if unripe == 0 else -1


def main() -> None:
    m, n = map(int, input().split())  # columns first
    width = m + 2
    box = [EMPTY] * width
    for _ in range(n):
        box += [EMPTY, *map(int, input().split()), EMPTY]
    box += [EMPTY] * width
    print(days_to_ripen(box, width))


if __name__ == "__main__":
    main()
