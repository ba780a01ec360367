"""Breadth-first search that also counts the fastest routes to each position."""

from __future__ import annotations

from collections import deque


def time_and_ways(s: int, t: int) -> tuple[int, int]:
    last = 2 * max(s, t)  # no fastest route goes beyond this position
    dist = [-1] * (last + 1)
    ways = [0] * (last + 1)
    dist[s] = 0
    ways[s] = 1
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if x == t:  # everything nearer has left the queue, so ways[t] is complete
            break
        for y in (x - 1, x + 1, 2 * x):  # from 1 this lists 2 twice, as it must
            if not 0 <= y <= last:
                continue
            if dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
            if dist[y] == dist[x] + 1:  # the first arrival, or one just as fast
                ways[y] += ways[x]
    return dist[t], ways[t]


def main() -> None:
    s, t = map(int, input().split())
    time, ways = time_and_ways(s, t)
    print(time)
    print(ways)


if __name__ == "__main__":
    main()
