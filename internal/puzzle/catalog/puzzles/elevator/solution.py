"""Breadth-first search over the floors. An empty queue means that there is no route."""

from __future__ import annotations

from collections import deque


def fewest_presses(floors: int, s: int, t: int, u: int, d: int) -> int | None:
    dist = [-1] * (floors + 1)  # -1: not found yet; index 0 is unused
    dist[s] = 0
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if x == t:
            return dist[x]
        for y in (x + u, x - d):
            if 1 <= y <= floors and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return None


def main() -> None:
    floors, s, t, u, d = map(int, input().split())
    presses = fewest_presses(floors, s, t, u, d)
    print("use the stairs" if presses is None else presses)


if __name__ == "__main__":
    main()
