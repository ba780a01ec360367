"""Breadth-first search one level at a time, over the numbers up to t."""

from __future__ import annotations


def fewest_operations(s: int, t: int, n: int) -> int:
    seen = bytearray(t + 1)  # one byte for each number
    seen[s] = 1
    level = [s]  # the numbers that need exactly `steps` operations
    steps = 0
    while level:
        if seen[t]:
            return steps
        next_level = []
        for x in level:
            for y in (x + n, 2 * x, 3 * x):
                if y <= t and not seen[y]:
                    seen[y] = 1
                    next_level.append(y)
        level = next_level
        steps += 1
    return -1


def main() -> None:
    t, s, n = map(int, input().split())  # the goal comes first
    print(fewest_operations(s, t, n))


if __name__ == "__main__":
    main()
