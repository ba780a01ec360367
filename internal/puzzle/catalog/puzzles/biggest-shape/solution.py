"""Number the shapes and measure them once; each gap then adds up the different shapes beside it."""

from __future__ import annotations


def number_shapes(tiled: list[bool], width: int) -> tuple[list[int], list[int]]:
    """Return each cell's shape, and each shape's size. Shape 0 stands for no tile, and has size 0."""
    shape_of = [0] * len(tiled)
    sizes = [0]
    for start, has_tile in enumerate(tiled):
        if not has_tile or shape_of[start]:
            continue
        number = len(sizes)
        shape_of[start] = number
        cells = [start]
        for cell in cells:  # the loop also reaches the cells appended below
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if tiled[near] and not shape_of[near]:
                    shape_of[near] = number
                    cells.append(near)
        sizes.append(len(cells))
    return shape_of, sizes


def main() -> None:
    n, m = map(int, input().split())
    # One flat list with a border that has no tiles, so that a step needs no bounds check.
    width = m + 2
    tiled = [False] * width
    for _ in range(n):
        tiled += [False, *(word == "1" for word in input().split()), False]
    tiled += [False] * width

    shape_of, sizes = number_shapes(tiled, width)
    biggest = 0
    for row in range(1, n + 1):
        for cell in range(row * width + 1, row * width + m + 1):  # not the border
            if not tiled[cell]:
                # A set, since one shape may touch the gap on several sides.
                beside = {shape_of[cell - width], shape_of[cell - 1], shape_of[cell + 1], shape_of[cell + width]}
                biggest = max(biggest, 1 + sum(sizes[number] for number in beside))
    print(biggest)


if __name__ == "__main__":
    main()
