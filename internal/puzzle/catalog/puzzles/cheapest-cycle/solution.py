"""Floyd-Warshall with no zeros on the diagonal, dropping each junction from the table once it has had its round."""

from __future__ import annotations

import sys

INF = 10**8  # a cheapest round trip has at most 400 tolls of 10,000


def cheapest_cycle(toll: list[list[int]]) -> int:
    best = INF
    for k in reversed(range(len(toll))):
        from_k = toll[k]
        best = min(best, from_k[k])  # the cheapest round trip whose lowest junction is k
        # Let the junctions below k pass through it. No other entry is needed again.
        for from_i in toll[:k]:
            to_k = from_i[k]
            for j in range(k):
                if to_k + from_k[j] < from_i[j]:  # noqa: PLR1730 (calling min() here is much slower)
                    from_i[j] = to_k + from_k[j]
    return best if best < INF else -1


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    toll = [[INF] * n for _ in range(n)]  # on the diagonal too: standing still is no trip
    for _ in range(m):
        a, b, w = map(int, read().split())
        toll[a - 1][b - 1] = w
    print(cheapest_cycle(toll))


if __name__ == "__main__":
    main()
