"""Breadth-first search, one turn at a time. A cell is entered again only with more breaks left."""

from __future__ import annotations


def shortest_route(g: list[str], k: int) -> int:
    # The maze is one flat list with a border, so a neighbour is 1 or `width` away.
    width = len(g[0]) + 1
    maze = "#" * width + "#".join(g) + "#" * (width + 1)
    start, goal = width, len(maze) - width - 2
    is_wall = [char == "1" for char in maze]

    # It is worth stepping into a cell only with more breaks in hand than record[cell].
    # At first an open cell admits anyone, a wall needs one break, and the border admits nobody.
    first_record = {"0": -1, "1": 0, "#": k}
    record = [first_record[char] for char in maze]
    record[start] = k

    level = [(start, k)]  # (cell, breaks left) after count - 1 turns
    to_break: list[tuple[int, int]] = []  # walls to be broken as soon as it is day
    count = 1
    while record[goal] < 0:
        if not level and not to_break:
            return -1
        following = []
        # This loop can run ten million times. With the four directions written out,
        # and not in a loop of their own, Python takes much less time over it.
        for cell, left in level:
            if record[cell - width] < left:
                near = cell - width
                record[near] = left
                if is_wall[near]:
                    to_break.append((near, left - 1))
                else:
                    following.append((near, left))
            if record[cell - 1] < left:
                near = cell - 1
                record[near] = left
                if is_wall[near]:
                    to_break.append((near, left - 1))
                else:
                    following.append((near, left))
            if record[cell + 1] < left:
                near = cell + 1
                record[near] = left
                if is_wall[near]:
                    to_break.append((near, left - 1))
                else:
                    following.append((near, left))
            if record[cell + width] < left:
                near = cell + width
                record[near] = left
                if is_wall[near]:
                    to_break.append((near, left - 1))
                else:
                    following.append((near, left))
        if count % 2 == 1:  # this turn is by day
            following += to_break
            to_break = []
        level = following
        count += 1
    return count


def main() -> None:
    n, _, k = map(int, input().split())
    print(shortest_route([input().strip() for _ in range(n)], k))


if __name__ == "__main__":
    main()
