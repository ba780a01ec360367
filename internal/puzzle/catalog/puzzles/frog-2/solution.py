"""For each stone in turn, try each of the m stones before it as the last take-off."""

from __future__ import annotations


def least_effort(h: list[int], m: int) -> int:
    # cost[i] is the least effort to reach stone i, counting the stones from 0.
    cost = [0] * len(h)
    for i in range(1, len(h)):
        height = h[i]
        first = max(0, i - m)  # Near the start there are fewer than m stones behind.
        cost[i] = min([cost[j] + abs(height - h[j]) for j in range(first, i)])
    return cost[-1]


def main() -> None:
    _, m = map(int, input().split())
    h = list(map(int, input().split()))
    print(least_effort(h, m))


if __name__ == "__main__":
    main()
