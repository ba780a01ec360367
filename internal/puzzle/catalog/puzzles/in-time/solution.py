"""The Floyd-Warshall algorithm once, and then one look at the table for each question.

The 125 million steps of the plain loops are too many for Python. So each row is packed into one long integer, with a
field of bits for each entry, and the whole innermost loop becomes a few operations on such integers.
"""

from __future__ import annotations

import sys

BITS = 21  # enough for the sum of two times, as 2,000,000 < 2**21
WIDTH = BITS + 1  # a field has one more bit on top, its guard
FULL = (1 << BITS) - 1


def pack(row: list[int]) -> int:
    return sum(value << (WIDTH * j) for j, value in enumerate(row))


def entry(row: int, j: int) -> int:
    return (row >> (WIDTH * j)) & FULL


def least_times(g: list[list[int]]) -> list[int]:
    n = len(g)
    rows = [pack(row) for row in g]
    ones = pack([1] * n)
    guards = ones << BITS
    for k in range(n):
        for i in range(n):
            offer = entry(rows[i], k) * ones + rows[k]  # field j: from i to k, and on to j
            # Subtract in all fields at once. A guard is borrowed where the offer is worse, and survives elsewhere.
            saving = (rows[i] | guards) - offer
            survived = saving & guards
            wanted = survived - (survived >> BITS)  # all the bits below each surviving guard
            rows[i] -= saving & wanted
    return rows


def main() -> None:
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    rows = least_times([list(map(int, read().split())) for _ in range(n)])
    for _ in range(q):
        a, b, limit = map(int, read().split())
        print("Enjoy other party" if entry(rows[a - 1], b - 1) <= limit else "Stay here")


if __name__ == "__main__":
    main()
