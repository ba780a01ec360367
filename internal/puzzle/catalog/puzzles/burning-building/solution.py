"""Advance the fire and the walker together on one plan, a second at a time, the fire first."""

from __future__ import annotations

import sys

FREE, FIRE, YOU, OUTSIDE = b".*@ "


def escape_time(plan: bytearray, width: int) -> int | None:
    flames = [i for i, cell in enumerate(plan) if cell == FIRE]
    places = [plan.index(YOU)]  # where you can first be at this time
    time = 0
    while places:
        time += 1
        # The fire takes only free cells: by following you, it could never get ahead.
        new_flames = []
        for here in flames:
            for there in (here - width, here + width, here - 1, here + 1):
                if plan[there] == FREE:
                    plan[there] = FIRE
                    new_flames.append(there)
        new_places = []
        for here in places:
            for there in (here - width, here + width, here - 1, here + 1):
                if plan[there] == FREE:
                    plan[there] = YOU
                    new_places.append(there)
                elif plan[there] == OUTSIDE:
                    return time
        flames, places = new_flames, new_places
    return None


def main() -> None:
    read_line = sys.stdin.buffer.readline
    for _ in range(int(read_line())):
        w, h = map(int, read_line().split())  # the width comes first
        width = w + 2
        plan = bytearray([OUTSIDE]) * (width * (h + 2))
        for row in range(1, h + 1):
            first = row * width + 1
            plan[first : first + w] = read_line().strip()
        time = escape_time(plan, width)
        print("IMPOSSIBLE" if time is None else time)


if __name__ == "__main__":
    main()
