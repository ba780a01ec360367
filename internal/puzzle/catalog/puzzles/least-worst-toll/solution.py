"""Binary search for the least cap on a toll under which Dijkstra's algorithm stays within the budget."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from heapq import heappop, heappush


def drive(roads: Sequence[Sequence[int]], best: list[int], starts: set[int], cap: int) -> None:
    """Lower the totals in `best` by driving on from `starts`, along roads with tolls up to `cap`."""
    size = len(best)
    heap = sorted(best[town] * size + town for town in starts)  # (total, town) as one number
    while heap:
        paid, town = divmod(heappop(heap), size)
        if paid > best[town]:
            continue
        numbers = iter(roads[town])
        for toll, other in zip(numbers, numbers):  # two at a time
            if toll > cap:
                break  # the rest are dearer still
            if paid + toll < best[other]:
                best[other] = paid + toll
                heappush(heap, (paid + toll) * size + other)


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, s, t, budget = map(int, read().split())
    rows = [tuple(map(int, read().split())) for _ in range(m)]
    rows.sort(key=lambda row: row[2])
    # The roads at each town, cheapest first and laid flat: toll, other end, toll, other end, ...
    roads = [array("i") for _ in range(n + 1)]
    for a, b, w in rows:
        roads[a].fromlist([w, b])
        roads[b].fromlist([w, a])

    # The totals under the last cap that failed. One over the budget is as bad as no route.
    known = [budget + 1] * (n + 1)
    known[s] = 0
    low, high = 0, m  # the answer is the toll of a row in low..high, where m stands for "none"
    while low < high:
        middle = (low + high) // 2
        best = known[:]
        # Any improvement begins at an end of a road that the higher cap has opened.
        ends = {town for a, b, _ in rows[low : middle + 1] for town in (a, b) if best[town] <= budget}
        drive(roads, best, ends, rows[middle][2])
        if best[t] <= budget:
            high = middle
        else:
            low, known = middle + 1, best
    print(rows[low][2] if low < m else -1)


if __name__ == "__main__":
    main()
