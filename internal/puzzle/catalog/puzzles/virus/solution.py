"""Turn the links into lists of neighbours, and search from computer 1."""

from __future__ import annotations

from collections import deque


def count_infected(neighbours: list[list[int]]) -> int:
    infected = [False] * len(neighbours)
    infected[1] = True
    queue = deque([1])
    while queue:
        for other in neighbours[queue.popleft()]:
            if not infected[other]:
                infected[other] = True
                queue.append(other)
    return sum(infected) - 1  # computer 1 itself does not count


def main() -> None:
    n = int(input())
    m = int(input())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]  # index 0 is unused
    for _ in range(m):
        u, v = map(int, input().split())
        neighbours[u].append(v)  # a link works both ways
        neighbours[v].append(u)
    print(count_infected(neighbours))


if __name__ == "__main__":
    main()
