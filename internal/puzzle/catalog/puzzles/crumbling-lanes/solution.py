"""Breadth-first search over (lane, position), entering a plank only before it falls."""

from __future__ import annotations

from collections import deque


def can_cross(n: int, k: int, lanes: list[str]) -> bool:
    # Positions count from 1, as in the statement, so plank p falls at the end of second p.
    unvisited = [[False] + [plank == "1" for plank in lane] for lane in lanes]
    unvisited[0][1] = False
    queue = deque([(0, 1, 0)])  # lane, position, and the seconds gone by
    while queue:
        side, position, time = queue.popleft()
        for next_side, landing in ((side, position + 1), (side, position - 1), (1 - side, position + k)):
            if landing > n:
                return True
            if time + 1 < landing and unvisited[next_side][landing]:
                unvisited[next_side][landing] = False
                queue.append((next_side, landing, time + 1))
    return False


def main() -> None:
    n, k = map(int, input().split())
    print(1 if can_cross(n, k, [input().strip(), input().strip()]) else 0)


if __name__ == "__main__":
    main()
