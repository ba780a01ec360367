"""Search from the start, and stop at the first cell that holds 0."""

from __future__ import annotations

from collections import deque


def can_reach(a: list[int], s: int) -> bool:
    seen = [False] * len(a)
    seen[s] = True
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if a[x] == 0:  # tested on leaving the queue, so the start is tested too
            return True
        for y in (x - a[x], x + a[x]):
            # Without `0 <= y`, a negative index would wrap round to the other end.
            if 0 <= y < len(a) and not seen[y]:
                seen[y] = True
                queue.append(y)
    return False


def main() -> None:
    input()  # n is the length of the next line
    a = list(map(int, input().split()))
    s = int(input())
    print("true" if can_reach(a, s) else "false")


if __name__ == "__main__":
    main()
