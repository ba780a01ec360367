"""Breadth-first search over the whole bridge, with the eight moves listed in one place."""

from __future__ import annotations

from collections import deque

LAST_STONE = 100_000


def destinations(x: int, a: int, b: int) -> list[int]:
    return [x - 1, x + 1, x - a, x + a, x - b, x + b, x * a, x * b]


def fewest_moves(a: int, b: int, s: int, t: int) -> int:
    dist = [-1] * (LAST_STONE + 1)
    dist[s] = 0
    queue = deque([s])
    while dist[t] == -1:  # single steps reach every stone, so t is always found
        x = queue.popleft()
        for y in destinations(x, a, b):
            if 0 <= y <= LAST_STONE and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[t]


def main() -> None:
    a, b, s, t = map(int, input().split())
    print(fewest_moves(a, b, s, t))


if __name__ == "__main__":
    main()
