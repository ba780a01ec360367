"""Breadth-first search with no array: few numbers can be made, and none in two ways."""

from __future__ import annotations

from collections import deque


def shortest_list(s: int, t: int) -> int:
    queue = deque([(s, 1)])  # a number, and the length of the list that ends with it
    while queue:
        x, length = queue.popleft()
        if x == t:
            return length
        for y in (2 * x, 10 * x + 1):
            if y <= t:  # numbers only grow, so one above t is of no use
                queue.append((y, length + 1))
    return -1


def main() -> None:
    s, t = map(int, input().split())
    print(shortest_list(s, t))


if __name__ == "__main__":
    main()
