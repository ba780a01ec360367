"""Breadth-first search on the family records, each of which can be crossed both ways."""

from __future__ import annotations

from collections import deque


def steps_from(relatives: list[list[int]], start: int) -> list[int]:
    steps = [-1] * len(relatives)  # -1 is "not found", and also the answer for another family
    steps[start] = 0
    queue = deque([start])
    while queue:
        plant = queue.popleft()
        for other in relatives[plant]:
            if steps[other] == -1:
                steps[other] = steps[plant] + 1
                queue.append(other)
    return steps


def main() -> None:
    n = int(input())
    s, t = map(int, input().split())
    relatives: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(int(input())):
        parent, child = map(int, input().split())
        relatives[parent].append(child)
        relatives[child].append(parent)
    print(steps_from(relatives, s)[t])


if __name__ == "__main__":
    main()
