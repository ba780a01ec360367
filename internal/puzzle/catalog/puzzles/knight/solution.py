"""Breadth-first search over the squares, with the knight's eight leaps as the steps."""

from __future__ import annotations

LEAPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_leaps(n: int, start: tuple[int, int], goal: tuple[int, int]) -> int:
    # Number the squares row by row, inside a border two squares thick. The border counts as
    # seen from the outset, so a leap needs no range test.
    width = n + 4
    seen = [True] * (width * width)
    for r in range(2, n + 2):
        seen[r * width + 2 : r * width + 2 + n] = [False] * n
    steps = [dr * width + dc for dr, dc in LEAPS]
    first, last = ((r + 2) * width + c + 2 for r, c in (start, goal))

    seen[first] = True
    level = [first]  # the squares that need exactly `leaps` leaps
    leaps = 0
    while not seen[last]:  # every square can be reached, so this ends
        next_level = []
        for here in level:
            for step in steps:
                if not seen[here + step]:
                    seen[here + step] = True
                    next_level.append(here + step)
        level = next_level
        leaps += 1
    return leaps


def main() -> None:
    for _ in range(int(input())):
        n = int(input())
        start_row, start_column = map(int, input().split())
        goal_row, goal_column = map(int, input().split())
        print(fewest_leaps(n, (start_row, start_column), (goal_row, goal_column)))


if __name__ == "__main__":
    main()
