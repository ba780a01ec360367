"""Allow one more barge in each round, reading only the prices of the round before."""

from __future__ import annotations

import sys

INF = 10**9


def cheapest_price(n: int, barges: list[list[int]], s: int, t: int, stops: int) -> int:
    best = [INF] * n  # the least price of each port, with the barges allowed so far
    best[s] = 0
    for _ in range(stops + 1):  # there is one more barge than there are stops
        old, best = best, best[:]
        for a, b, price in barges:
            best[b] = min(best[b], old[a] + price)
    return -1 if best[t] == INF else best[t]


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    barges = [list(map(int, read().split())) for _ in range(m)]
    s, t, stops = map(int, read().split())
    print(cheapest_price(n, barges, s, t, stops))


if __name__ == "__main__":
    main()
