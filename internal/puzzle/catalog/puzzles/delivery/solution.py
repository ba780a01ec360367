"""Dijkstra's algorithm without a heap: with fifty islands, a scan finds the nearest."""

from __future__ import annotations

INF = 10**9


def least_hours(direct: list[list[int]]) -> list[int]:
    best = [0] + [INF] * (len(direct) - 1)
    waiting = set(range(len(direct)))
    while waiting:
        island = min(waiting, key=lambda i: best[i])
        waiting.remove(island)  # its time is now final
        for other in waiting:
            best[other] = min(best[other], best[island] + direct[island][other])
    return best


def main() -> None:
    n, m, limit = map(int, input().split())
    direct = [[INF] * n for _ in range(n)]  # the quickest boat between two islands, numbered from 0
    for _ in range(m):
        a, b, hours = map(int, input().split())
        direct[a - 1][b - 1] = direct[b - 1][a - 1] = min(direct[a - 1][b - 1], hours)
    print(sum(time <= limit for time in least_hours(direct)))


if __name__ == "__main__":
    main()
