"""Breadth-first search without a queue: each level is a run of neighbouring trees."""

from __future__ import annotations


def fewest_jumps(a: list[int]) -> int:
    jumps = 0
    first, last = 0, 0  # The trees that need exactly `jumps` jumps.
    while last < len(a) - 1:
        # A route is promised, so the next level is never empty.
        farthest = max(tree + a[tree] for tree in range(first, last + 1))
        first, last = last + 1, farthest
        jumps += 1
    return jumps


def main() -> None:
    input()  # n is the length of the list.
    a = list(map(int, input().split()))
    print(fewest_jumps(a))


if __name__ == "__main__":
    main()
