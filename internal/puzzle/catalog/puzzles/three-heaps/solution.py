"""Search the sorted triples of heap sizes. Their sum never changes, so there are few of them."""

from __future__ import annotations

from collections import deque


def in_order(a: int, b: int, c: int) -> tuple[int, int, int]:
    low, middle, high = sorted((a, b, c))
    return low, middle, high


def can_level(a: int, b: int, c: int) -> bool:
    if (a + b + c) % 3 != 0:
        return False
    start = in_order(a, b, c)
    seen = {start}
    queue = deque([start])
    while queue:
        low, middle, high = queue.popleft()
        if low == high:
            return True
        for smaller, larger, other in ((low, middle, high), (low, high, middle), (middle, high, low)):
            if smaller < larger:
                after = in_order(2 * smaller, larger - smaller, other)
                if after not in seen:
                    seen.add(after)
                    queue.append(after)
    return False


def main() -> None:
    a, b, c = map(int, input().split())
    print(1 if can_level(a, b, c) else 0)


if __name__ == "__main__":
    main()
