"""Melt the ice a day at a time, and after each day see whether one flood fill still finds all of it."""

from __future__ import annotations


def in_one_piece(thickness: list[int], width: int, ice: list[int]) -> bool:
    seen = bytearray(len(thickness))
    seen[ice[0]] = 1
    piece = [ice[0]]
    for here in piece:
        for there in (here - width, here + width, here - 1, here + 1):
            if thickness[there] and not seen[there]:
                seen[there] = 1
                piece.append(there)
    return len(piece) == len(ice)


def day_of_split(thickness: list[int], width: int) -> int:
    # The grid is flat. Its edge is water, so the neighbours of ice need no bounds check.
    ice = [cell for cell, units in enumerate(thickness) if units]
    day = 0
    while True:
        day += 1
        # Work out every loss before changing any cell.
        losses = [
            (thickness[cell - width], thickness[cell + width], thickness[cell - 1], thickness[cell + 1]).count(0)
            for cell in ice
        ]
        for cell, loss in zip(ice, losses):
            if loss:
                thickness[cell] = max(0, thickness[cell] - loss)
        ice = [cell for cell in ice if thickness[cell]]
        if not ice:
            return 0
        if not in_one_piece(thickness, width, ice):
            return day


def main() -> None:
    n, m = map(int, input().split())
    print(day_of_split([int(units) for _ in range(n) for units in input().split()], m))


if __name__ == "__main__":
    main()
