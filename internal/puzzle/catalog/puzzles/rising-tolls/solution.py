"""Find the least toll for each number of canals once; every rise is then a choice among those."""

from __future__ import annotations

import sys

INF = 10**18


def useful_routes(canals: list[list[tuple[int, int]]], s: int, t: int) -> list[tuple[int, int]]:
    """(canals, toll) for each route to t that is cheaper than all with fewer canals, fewest first."""
    best = [INF] * len(canals)
    best[s] = 0
    improved = {s}
    routes = []
    count = 0
    while improved:  # each round allows one more canal
        count += 1
        front = [(town, best[town]) for town in improved]  # the tolls as the last round left them
        improved = set()
        for town, paid in front:
            for other, toll in canals[town]:
                if paid + toll < best[other]:
                    best[other] = paid + toll
                    improved.add(other)
        if t in improved:
            routes.append((count, best[t]))
    return routes


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m, k = map(int, read().split())
    s, t = map(int, read().split())
    canals: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b, w = map(int, read().split())
        canals[a].append((b, w))
        canals[b].append((a, w))
    routes = useful_routes(canals, s, t)

    answers = []
    total_rise = 0
    for rise in [0] + [int(read()) for _ in range(k)]:
        total_rise += rise
        prices = [toll + count * total_rise for count, toll in routes]
        answers.append(min(prices))
        del routes[prices.index(answers[-1]) + 1 :]  # a route with more canals can never catch up
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
