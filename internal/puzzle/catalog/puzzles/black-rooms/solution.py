"""Flood in rounds: round k takes every room that needs exactly k black rooms turned white."""

from __future__ import annotations

WHITE = "1"


def fewest_changes(room: list[str]) -> int:
    n = len(room)
    seen = [[False] * n for _ in range(n)]
    seen[0][0] = True
    this_round = [(0, 0)]
    changes = 0
    while True:  # any room can be turned white, so some round reaches the goal
        next_round = []
        while this_round:
            i, j = this_round.pop()  # all have the same cost, so any order will do
            if i == j == n - 1:
                return changes
            for ni, nj in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= ni < n and 0 <= nj < n and not seen[ni][nj]:
                    # Safe to mark now: a room has the same price from every side.
                    seen[ni][nj] = True
                    if room[ni][nj] == WHITE:
                        this_round.append((ni, nj))
                    else:
                        next_round.append((ni, nj))
        this_round = next_round
        changes += 1


def main() -> None:
    n = int(input())
    print(fewest_changes([input().strip() for _ in range(n)]))


if __name__ == "__main__":
    main()
