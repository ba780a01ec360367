"""Breadth-first search over (position, whether the last jump went back), on a safe cut."""

from __future__ import annotations

from collections import deque


def fewest_jumps(banned: set[int], a: int, b: int, home: int) -> int:
    limit = max(*banned, home) + a + b  # some shortest route stays at or below this
    jumps = {(0, False): 0}
    queue = deque([(0, False)])
    while queue:
        position, backed = state = queue.popleft()
        if position == home:
            return jumps[state]
        choices = [(position + a, False)]
        if not backed:
            choices.append((position - b, True))
        for after in choices:
            landing = after[0]
            if 0 <= landing <= limit and landing not in banned and after not in jumps:
                jumps[after] = jumps[state] + 1
                queue.append(after)
    return -1


def main() -> None:
    input()  # n: the next line tells it too
    banned = set(map(int, input().split()))
    a, b, home = map(int, input().split())
    print(fewest_jumps(banned, a, b, home))


if __name__ == "__main__":
    main()
