"""Each node that no earlier search has marked starts a search, and so a new component."""

from __future__ import annotations

import sys


def count_components(n: int, neighbours: list[list[int]]) -> int:
    seen = [False] * (n + 1)
    components = 0
    for first in range(1, n + 1):  # every node, also those that no edge mentions
        if seen[first]:
            continue
        components += 1
        seen[first] = True
        stack = [first]
        while stack:
            for other in neighbours[stack.pop()]:
                if not seen[other]:
                    seen[other] = True
                    stack.append(other)
    return components


def main() -> None:
    read_line = sys.stdin.buffer.readline  # much faster than input() over many lines
    n, m = map(int, read_line().split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, read_line().split())
        neighbours[a].append(b)
        neighbours[b].append(a)
    print(count_components(n, neighbours))


if __name__ == "__main__":
    main()
