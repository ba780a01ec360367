"""Keep the cabbages in a set, and take them out a whole patch at a time."""

from __future__ import annotations


def count_patches(cabbages: set[tuple[int, int]]) -> int:
    remaining = set(cabbages)
    patches = 0
    while remaining:
        patches += 1
        stack = [remaining.pop()]  # any cabbage that is left belongs to a new patch
        while stack:
            c, r = stack.pop()
            for neighbour in ((c - 1, r), (c + 1, r), (c, r - 1), (c, r + 1)):
                if neighbour in remaining:  # never true outside the field
                    remaining.remove(neighbour)
                    stack.append(neighbour)
    return patches


def main() -> None:
    for _ in range(int(input())):
        _width, _height, k = map(int, input().split())
        cabbages = set()
        for _ in range(k):
            c, r = map(int, input().split())
            cabbages.add((c, r))
        print(count_patches(cabbages))


if __name__ == "__main__":
    main()
