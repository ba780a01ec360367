"""Search all the ways in which the water can be shared out, one pour at a time."""

from __future__ import annotations

from collections import deque
from itertools import permutations


def measurable(capacity: list[int]) -> list[int]:
    start = (0, 0, capacity[2])
    seen = {start}
    queue = deque([start])
    while queue:
        water = queue.popleft()
        for source, sink in permutations(range(3), 2):
            # The pour stops when the source is empty or the sink is full.
            amount = min(water[source], capacity[sink] - water[sink])
            poured = list(water)
            poured[source] -= amount
            poured[sink] += amount
            after = (poured[0], poured[1], poured[2])
            if after not in seen:
                seen.add(after)
                queue.append(after)
    return sorted(c for a, _, c in seen if a == 0)


def main() -> None:
    print(*measurable(list(map(int, input().split()))))


if __name__ == "__main__":
    main()
