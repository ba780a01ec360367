"""Backtracking: an island is forbidden only while it is on the current tour."""

from __future__ import annotations

ISLANDS = 5


def can_complete(ferries: list[list[int]], tour: list[int]) -> bool:
    if len(tour) == ISLANDS:
        return True
    for island in ferries[tour[-1]]:
        if island not in tour:
            tour.append(island)
            if can_complete(ferries, tour):
                return True
            tour.pop()  # another tour may still use this island
    return False


def main() -> None:
    n, m = map(int, input().split())
    ferries: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b = map(int, input().split())
        ferries[a].append(b)
        ferries[b].append(a)
    print(1 if any(can_complete(ferries, [start]) for start in range(n)) else 0)


if __name__ == "__main__":
    main()
