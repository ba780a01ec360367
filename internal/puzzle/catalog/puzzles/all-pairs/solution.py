"""The Floyd-Warshall algorithm: allow one more pier at a time as a place to change ferries."""

from __future__ import annotations

import sys

INF = 10**9  # a cheapest journey has at most 99 fares of 100,000


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = int(read()), int(read())
    fare = [[0 if i == j else INF for j in range(n)] for i in range(n)]
    for _ in range(m):
        a, b, w = map(int, read().split())
        fare[a - 1][b - 1] = min(fare[a - 1][b - 1], w)  # the cheapest of rival ferries

    for k in range(n):  # the pier to change at must be the outermost loop
        for i in range(n):
            for j in range(n):
                fare[i][j] = min(fare[i][j], fare[i][k] + fare[k][j])

    for row in fare:
        print(*(0 if price == INF else price for price in row))


if __name__ == "__main__":
    main()
