"""Two breadth-first searches: the first times the fire, and the second keeps ahead of it."""

from __future__ import annotations

NEVER = 10**9
OUTSIDE = " "  # the border that we add round the maze


def fire_times(maze: str, width: int) -> list[int]:
    burns_at = [0 if cell == "F" else NEVER for cell in maze]
    grass = [cell in ".J" for cell in maze]  # can burn, and has not yet
    front = [i for i, cell in enumerate(maze) if cell == "F"]
    time = 0
    while front:
        time += 1
        next_front = []
        for here in front:
            for there in (here - width, here + width, here - 1, here + 1):
                if grass[there]:
                    grass[there] = False
                    burns_at[there] = time
                    next_front.append(there)
        front = next_front
    return burns_at


def escape_time(maze: str, width: int) -> int | None:
    burns_at = fire_times(maze, width)
    closed = [cell in "#J" for cell in maze]  # walls, and the cells already found
    front = [maze.index("J")]
    time = 0
    while front:
        time += 1
        next_front = []
        for here in front:
            for there in (here - width, here + width, here - 1, here + 1):
                if not closed[there] and time < burns_at[there]:  # a tie goes to the fire
                    if maze[there] == OUTSIDE:
                        return time
                    closed[there] = True
                    next_front.append(there)
        front = next_front
    return None


def main() -> None:
    n, m = map(int, input().split())
    width = m + 2
    rows = [OUTSIDE + input().strip() + OUTSIDE for _ in range(n)]
    time = escape_time(OUTSIDE * width + "".join(rows) + OUTSIDE * width, width)
    print("IMPOSSIBLE" if time is None else time)


if __name__ == "__main__":
    main()
