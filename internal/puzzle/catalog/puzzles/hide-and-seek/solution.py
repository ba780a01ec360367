"""Breadth-first search over the positions of the street."""

from __future__ import annotations

from collections import deque


def least_time(s: int, t: int) -> int:
    last = 2 * max(s, t)  # no fastest route goes beyond this position
    dist = [-1] * (last + 1)  # -1: not found yet
    dist[s] = 0
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if x == t:
            break
        for y in (x - 1, x + 1, 2 * x):
            if 0 <= y <= last and dist[y] == -1:
                dist[y] = dist[x] + 1  # marked now, so it is queued only once
                queue.append(y)
    return dist[t]


def main() -> None:
    s, t = map(int, input().split())
    print(least_time(s, t))


if __name__ == "__main__":
    main()
