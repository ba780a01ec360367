"""A breadth-first search from each office; keep the first office with the least sum of distances."""

from __future__ import annotations

import sys


def total_distance(tubes: list[set[int]], start: int) -> int:
    distance = {start: 0}
    queue = [start]
    for here in queue:
        for there in tubes[here]:
            if there not in distance:
                distance[there] = distance[here] + 1
                queue.append(there)
    return sum(distance.values())


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    tubes: list[set[int]] = [set() for _ in range(n + 1)]  # a set drops the repeats
    for _ in range(m):
        a, b = map(int, read().split())
        tubes[a].add(b)
        tubes[b].add(a)
    # Pairs compare by total first, and then by number, which is the rule for ties.
    _, best = min((total_distance(tubes, office), office) for office in range(1, n + 1))
    print(best)


if __name__ == "__main__":
    main()
