"""Search the tree from its root, and record where each house was found from."""

from __future__ import annotations

import sys


def find_parents(pipes: list[list[int]]) -> list[int]:
    parent = [0] * len(pipes)  # 0 means not found yet
    parent[1] = 1  # the root has no parent, but must count as found
    found = [1]
    for house in found:  # the list is its own queue
        for other in pipes[house]:
            if parent[other] == 0:
                parent[other] = house
                found.append(other)
    return parent


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    pipes: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        a, b = map(int, read().split())
        pipes[a].append(b)
        pipes[b].append(a)
    print("\n".join(map(str, find_parents(pipes)[2:])))


if __name__ == "__main__":
    main()
