"""From each block that is reached, left to right, try every later block with the next letter."""

from __future__ import annotations

NEXT_LETTER = {"B": "O", "O": "J", "J": "B"}
UNREACHED = 10**9  # Above the cost of any route.


def least_energy(s: str) -> int:
    n = len(s)
    cost = [UNREACHED] * n  # The blocks count from 0 here.
    cost[0] = 0
    for here in range(n):
        if cost[here] == UNREACHED:
            continue
        wanted = NEXT_LETTER[s[here]]
        for there in range(here + 1, n):
            if s[there] == wanted:
                cost[there] = min(cost[there], cost[here] + (there - here) ** 2)
    return -1 if cost[-1] == UNREACHED else cost[-1]


def main() -> None:
    input()  # n is the length of the string.
    print(least_energy(input().strip()))


if __name__ == "__main__":
    main()
