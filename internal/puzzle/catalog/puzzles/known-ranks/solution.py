"""Warshall's algorithm finds all that the notes imply; a place is certain if the tea compares with every other."""

from __future__ import annotations


def solution(n: int, notes: list[list[int]]) -> int:
    better = [[False] * n for _ in range(n)]
    for a, b in notes:
        better[a - 1][b - 1] = True
    for k in range(n):
        for i in range(n):
            if better[i][k]:
                for j in range(n):
                    if better[k][j]:
                        better[i][j] = True
    certain = 0
    for tea in range(n):
        below = sum(better[tea])
        above = sum(row[tea] for row in better)
        if above + below == n - 1:
            certain += 1
    return certain


def main() -> None:
    n, m = map(int, input().split())
    print(solution(n, [list(map(int, input().split())) for _ in range(m)]))


if __name__ == "__main__":
    main()
