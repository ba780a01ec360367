"""Breadth-first search in which one move is a whole turn: the roll and any ladder or snake."""

from __future__ import annotations

from collections import deque

GOAL = 100


def fewest_rolls(ends_on: list[int]) -> int:
    dist = [-1] * (GOAL + 1)
    dist[1] = 0
    queue = deque([1])
    while queue:
        x = queue.popleft()
        for landing in range(x + 1, min(x + 6, GOAL) + 1):
            y = ends_on[landing]
            if dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[GOAL]


def main() -> None:
    n, m = map(int, input().split())
    ends_on = list(range(GOAL + 1))  # on a plain square, the piece stays where it lands
    for _ in range(n + m):  # ladders and snakes work alike
        u, v = map(int, input().split())
        ends_on[u] = v
    print(fewest_rolls(ends_on))


if __name__ == "__main__":
    main()
