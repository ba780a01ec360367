"""Fill each room once, and add its area to every wall on its rim."""

from __future__ import annotations

FLOOR, WALL, BORDER = "0", "1", "#"


def opened_areas(plan: str, width: int) -> list[int]:
    """Return the area that each wall would open up, and 0 for the other cells."""
    area = [1 if cell == WALL else 0 for cell in plan]  # a wall's own cell counts
    seen = bytearray(len(plan))
    for start, kind in enumerate(plan):
        if kind != FLOOR or seen[start]:
            continue
        seen[start] = 1
        room = [start]
        rim = set()  # a set, since the room may touch a wall on several sides
        for cell in room:  # the loop also reaches the cells appended below
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if plan[near] == WALL:
                    rim.add(near)
                elif plan[near] == FLOOR and not seen[near]:
                    seen[near] = 1
                    room.append(near)
        for wall in rim:
            area[wall] += len(room)
    return area


def main() -> None:
    n, m = map(int, input().split())
    # One flat string with a border, so that a step needs no bounds check.
    width = m + 2
    rows = [BORDER + input().strip() + BORDER for _ in range(n)]
    area = opened_areas(BORDER * width + "".join(rows) + BORDER * width, width)
    for row in range(1, n + 1):
        first = row * width + 1
        print("".join(str(value % 10) for value in area[first : first + m]))


if __name__ == "__main__":
    main()
