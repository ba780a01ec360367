"""Each day, find all the groups by flood fill, and only then level them. Fills start where the water last changed."""

from __future__ import annotations


def find_groups(level: list[int], neighbours: list[list[int]], starts: list[int], lo: int, hi: int) -> list[list[int]]:
    seen = [False] * len(level)
    groups = []
    for start in starts:
        if seen[start]:
            continue
        seen[start] = True
        group = [start]
        for here in group:
            for there in neighbours[here]:
                if not seen[there] and lo <= abs(level[here] - level[there]) <= hi:
                    seen[there] = True
                    group.append(there)
        if len(group) > 1:
            groups.append(group)
    return groups


def busy_days(n: int, lo: int, hi: int, level: list[int]) -> int:
    # The paddy in row r and column c has the number r*n + c.
    neighbours = [
        [nr * n + nc for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= nr < n and 0 <= nc < n]
        for r in range(n)
        for c in range(n)
    ]
    starts = list(range(n * n))
    days = 0
    while True:
        groups = find_groups(level, neighbours, starts, lo, hi)
        if not groups:
            return days
        days += 1
        starts = []  # a gate that opens tomorrow has one of today's groups on at least one side
        for group in groups:
            mean = sum(level[paddy] for paddy in group) // len(group)
            for paddy in group:
                level[paddy] = mean
            starts += group


def main() -> None:
    n, lo, hi = map(int, input().split())
    print(busy_days(n, lo, hi, [int(depth) for _ in range(n) for depth in input().split()]))


if __name__ == "__main__":
    main()
