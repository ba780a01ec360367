"""Colour each component by a search in which rivals alternate, and watch for a clash."""

from __future__ import annotations

import sys


def is_bipartite(rivals: list[list[int]]) -> bool:
    colour = [0] * len(rivals)  # 1 is blue, -1 white, and 0 not decided
    for first in range(1, len(rivals)):
        if colour[first] != 0:
            continue
        colour[first] = 1  # a new component: either colour would do
        found = [first]
        for child in found:  # the list is its own queue
            for rival in rivals[child]:
                if colour[rival] == 0:
                    colour[rival] = -colour[child]
                    found.append(rival)
                elif colour[rival] == colour[child]:
                    return False
    return True


def main() -> None:
    read = sys.stdin.buffer.readline
    for _ in range(int(read())):
        n, m = map(int, read().split())
        rivals: list[list[int]] = [[] for _ in range(n + 1)]
        for _ in range(m):
            a, b = map(int, read().split())
            rivals[a].append(b)
            rivals[b].append(a)
        print("YES" if is_bipartite(rivals) else "NO")


if __name__ == "__main__":
    main()
