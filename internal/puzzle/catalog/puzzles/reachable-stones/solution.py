"""Search from the start until the queue is empty, then count the marked stones."""

from __future__ import annotations

from collections import deque


def count_reachable(a: list[int], start: int) -> int:
    """The stones are counted from 0 here."""
    seen = [False] * len(a)
    seen[start] = True
    queue = deque([start])
    while queue:
        x = queue.popleft()
        for y in (x - a[x], x + a[x]):
            if 0 <= y < len(a) and not seen[y]:
                seen[y] = True
                queue.append(y)
    return sum(seen)


def main() -> None:
    input()  # n is the length of the next line
    a = list(map(int, input().split()))
    s = int(input())
    print(count_reachable(a, s - 1))


if __name__ == "__main__":
    main()
