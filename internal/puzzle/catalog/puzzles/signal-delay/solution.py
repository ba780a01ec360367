"""Dijkstra's algorithm without a heap. The last station to be settled gives the answer."""

from __future__ import annotations

import sys

INF = 10**18


def time_until_all(links: list[list[tuple[int, int]]], n: int, s: int) -> int:
    arrival = [INF] * (n + 1)
    arrival[s] = 0
    waiting = set(range(1, n + 1))  # the stations that have not heard yet
    now = 0
    while waiting:
        station = min(waiting, key=lambda candidate: arrival[candidate])
        now = arrival[station]
        if now == INF:
            return -1  # nothing is on its way to any of them
        waiting.remove(station)
        for end, delay in links[station]:
            arrival[end] = min(arrival[end], now + delay)
    return now


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, s = map(int, read().split())
    links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        links[u].append((v, w))
    print(time_until_all(links, n, s))


if __name__ == "__main__":
    main()
