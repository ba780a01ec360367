"""Open the walkways from the strongest down, merging groups of halls, until s and t are in one group."""

from __future__ import annotations

import sys


def find_leader(link: list[int], hall: int) -> int:
    while link[hall] != hall:
        link[hall] = link[link[hall]]  # skip a step, so that the next climb is shorter
        hall = link[hall]
    return hall


def heaviest_load(n: int, walkways: list[tuple[int, int, int]], s: int, t: int) -> int:
    link = list(range(n + 1))  # at first each hall leads a group of its own
    for bears, a, b in sorted(walkways, reverse=True):
        first, second = find_leader(link, a), find_leader(link, b)
        if first != second:
            link[first] = second
            if find_leader(link, s) == find_leader(link, t):
                return bears
    raise ValueError("the statement promises a route")


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    walkways = []
    for _ in range(m):
        a, b, bears = map(int, read().split())
        walkways.append((bears, a, b))
    s, t = map(int, read().split())
    print(heaviest_load(n, walkways, s, t))


if __name__ == "__main__":
    main()
