"""Unroll the board into one line of squares, then search it breadth first."""

from __future__ import annotations

from collections import deque


def unroll(board: list[list[int]]) -> list[int]:
    """Return the entries in the order of the squares' numbers; index 0 is unused."""
    link = [-1]
    for height, row in enumerate(reversed(board)):
        link.extend(row if height % 2 == 0 else reversed(row))
    return link


def fewest_rolls(board: list[list[int]]) -> int:
    link = unroll(board)
    goal = len(board) ** 2
    dist = [-1] * (goal + 1)  # for the squares on which a turn ends
    dist[1] = 0
    queue = deque([1])
    while queue:
        x = queue.popleft()
        for landing in range(x + 1, min(x + 6, goal) + 1):
            y = landing if link[landing] == -1 else link[landing]  # one link at most
            if dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[goal]


def main() -> None:
    n = int(input())
    board = [list(map(int, input().split())) for _ in range(n)]
    print(fewest_rolls(board))


if __name__ == "__main__":
    main()
