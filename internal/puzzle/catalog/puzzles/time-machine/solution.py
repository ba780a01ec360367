"""The Bellman-Ford algorithm: go through all the trains, round after round, until nothing improves."""

from __future__ import annotations

import sys

UNREACHED = 10**18


def earliest_times(n: int, trains: list[tuple[int, int, int]]) -> list[int] | None:
    """The earliest time at each station, or None if a negative cycle can be reached."""
    best = [UNREACHED] * (n + 1)
    best[1] = 0
    for _ in range(n):
        improved = False
        for a, b, w in trains:
            if best[a] != UNREACHED and best[a] + w < best[b]:
                best[b] = best[a] + w
                improved = True
        if not improved:
            return best
    return None  # Without such a cycle, n - 1 rounds would have been enough.


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    trains = []
    for _ in range(m):
        a, b, w = map(int, read().split())
        trains.append((a, b, w))
    best = earliest_times(n, trains)
    if best is None:
        print(-1)
    else:
        for time in best[2:]:
            print(-1 if time == UNREACHED else time)


if __name__ == "__main__":
    main()
