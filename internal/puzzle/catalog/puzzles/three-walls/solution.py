"""Try every three empty plots, and flood from all the weeds at once to see what each choice saves."""

from __future__ import annotations

from itertools import combinations

EMPTY, WALL, WEED = 0, 1, 2


def plots_lost(garden: list[int], width: int, weeds: list[int], new_walls: tuple[int, ...]) -> int:
    trial = garden.copy()  # the next choice needs the garden as it was
    for plot in new_walls:
        trial[plot] = WALL
    queue = weeds.copy()
    for here in queue:
        for there in (here - width, here + width, here - 1, here + 1):
            if trial[there] == EMPTY:
                trial[there] = WEED
                queue.append(there)
    return len(queue) - len(weeds)


def main() -> None:
    n, m = map(int, input().split())
    # One flat list with a border of walls, so that a step needs no bounds check.
    width = m + 2
    garden = [WALL] * width
    for _ in range(n):
        garden += [WALL, *map(int, input().split()), WALL]
    garden += [WALL] * width
    empty = [plot for plot, kind in enumerate(garden) if kind == EMPTY]
    weeds = [plot for plot, kind in enumerate(garden) if kind == WEED]
    least_lost = min(plots_lost(garden, width, weeds, choice) for choice in combinations(empty, 3))
    print(len(empty) - 3 - least_lost)


if __name__ == "__main__":
    main()
