"""The last jump to a stone comes from one or two stones back: take the cheaper."""

from __future__ import annotations


def least_effort(h: list[int]) -> int:
    # cost[i] is the least effort to reach stone i, counting the stones from 0.
    cost = [0] * len(h)
    cost[1] = abs(h[1] - h[0])  # The second stone has only one stone before it.
    for i in range(2, len(h)):
        by_short_jump = cost[i - 1] + abs(h[i] - h[i - 1])
        by_long_jump = cost[i - 2] + abs(h[i] - h[i - 2])
        cost[i] = min(by_short_jump, by_long_jump)
    return cost[-1]


def main() -> None:
    input()  # n is the length of the list.
    h = list(map(int, input().split()))
    print(least_effort(h))


if __name__ == "__main__":
    main()
