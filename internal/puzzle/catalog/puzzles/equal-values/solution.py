"""Breadth-first search that goes through each group of equal values only once."""

from __future__ import annotations

from collections import deque


def fewest_moves(a: list[int]) -> int:
    n = len(a)
    cells_with: dict[int, list[int]] = {}
    for cell, value in enumerate(a):
        cells_with.setdefault(value, []).append(cell)

    dist = [-1] * n
    dist[0] = 0
    queue = deque([0])
    while queue:
        x = queue.popleft()
        # `pop` removes the group: after this turn, all of its cells have been found.
        same_value = cells_with.pop(a[x], [])
        for y in [x - 1, x + 1, *same_value]:
            if 0 <= y < n and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[n - 1]


def main() -> None:
    input()  # n is the length of the next line
    a = list(map(int, input().split()))
    print(fewest_moves(a))


if __name__ == "__main__":
    main()
