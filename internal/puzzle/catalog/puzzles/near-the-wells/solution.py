"""Search outwards from all the wells at once, and build on the first k positions found."""

from __future__ import annotations

from collections import deque


def least_total(wells: list[int], k: int) -> int:
    taken = set(wells)  # the road is too long for an array of marks
    queue = deque((well, 0) for well in wells)
    houses = total = 0
    while houses < k:  # the road has no end, so the queue never runs dry
        position, distance = queue.popleft()
        for near in (position - 1, position + 1):
            if near not in taken and houses < k:  # the last house may be the first of these two
                taken.add(near)
                houses += 1
                total += distance + 1
                queue.append((near, distance + 1))
    return total


def main() -> None:
    _, k = map(int, input().split())
    print(least_total(list(map(int, input().split())), k))


if __name__ == "__main__":
    main()
