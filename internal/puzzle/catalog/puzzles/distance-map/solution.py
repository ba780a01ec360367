"""One breadth-first search from the target gives every distance.
The map is one flat list with a border of walls, so a step needs no range test."""

from __future__ import annotations

from collections import deque

WALL, GROUND, TARGET = 0, 1, 2


def distances(cells: list[int], width: int) -> list[int]:
    # Start from what must be printed for a cell that the search never enters.
    distance = [-1 if cell == GROUND else 0 for cell in cells]
    queue = deque([cells.index(TARGET)])
    while queue:
        here = queue.popleft()
        for there in (here - width, here + width, here - 1, here + 1):
            if distance[there] == -1:  # ground, and not yet found
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance


def main() -> None:
    n, m = map(int, input().split())
    width = m + 2
    cells = [WALL] * width
    for _ in range(n):
        cells += [WALL, *map(int, input().split()), WALL]
    cells += [WALL] * width

    distance = distances(cells, width)
    for r in range(1, n + 1):
        first = r * width + 1
        print(" ".join(map(str, distance[first : first + m])))


if __name__ == "__main__":
    main()
