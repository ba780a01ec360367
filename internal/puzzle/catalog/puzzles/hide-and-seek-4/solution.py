"""Breadth-first search that notes where each position was found from, then reads the route back."""

from __future__ import annotations

from collections import deque


def fastest_route(s: int, t: int) -> list[int]:
    last = 2 * max(s, t)  # no fastest route goes beyond this position
    parent = [-1] * (last + 1)  # -1: not found yet
    parent[s] = s  # marks the start as found
    queue = deque([s])
    while parent[t] == -1:
        x = queue.popleft()
        for y in (x - 1, x + 1, 2 * x):
            if 0 <= y <= last and parent[y] == -1:
                parent[y] = x
                queue.append(y)

    route = [t]
    while route[-1] != s:
        route.append(parent[route[-1]])
    route.reverse()
    return route


def main() -> None:
    s, t = map(int, input().split())
    route = fastest_route(s, t)
    print(len(route) - 1)
    print(*route)


if __name__ == "__main__":
    main()
