"""Breadth-first search over the stones: each joins the queue once, when it is first seen."""

from __future__ import annotations

from collections import deque


def fewest_jumps(a: list[int], start: int, goal: int) -> int:
    """Stones count from 0 here."""
    n = len(a)
    jumps = [-1] * n  # -1 means "not seen yet"
    jumps[start] = 0
    queue = deque([start])
    while queue and jumps[goal] == -1:
        stone = queue.popleft()
        stride = a[stone]
        to_the_right = range(stone + stride, n, stride)
        to_the_left = range(stone - stride, -1, -stride)
        for landings in (to_the_right, to_the_left):
            for landing in landings:
                if jumps[landing] == -1:
                    # Mark it now, so that no other stone queues it again.
                    jumps[landing] = jumps[stone] + 1
                    queue.append(landing)
    return jumps[goal]


def main() -> None:
    input()  # n is the length of the next line
    a = list(map(int, input().split()))
    s, t = map(int, input().split())
    print(fewest_jumps(a, s - 1, t - 1))


if __name__ == "__main__":
    main()
