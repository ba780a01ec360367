"""One flood fill, carried on hour by hour: the cheese that stops it is eaten, and it goes on from those cells."""

from __future__ import annotations


def hours_and_last_meal(g: list[list[int]]) -> tuple[int, int]:
    n, m = len(g), len(g[0])
    seen = [[False] * m for _ in range(n)]
    seen[0][0] = True
    flood = [(0, 0)]  # the cells newly open to the mice
    hours = last_meal = 0
    while True:
        meal = []
        for r, c in flood:  # the loop also reaches the cells appended below
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < m and not seen[nr][nc]:
                    seen[nr][nc] = True
                    if g[nr][nc] == 1:
                        meal.append((nr, nc))
                    else:
                        flood.append((nr, nc))
        if not meal:
            return hours, last_meal
        hours += 1
        last_meal = len(meal)
        flood = meal


def main() -> None:
    n, _ = map(int, input().split())
    hours, last_meal = hours_and_last_meal([list(map(int, input().split())) for _ in range(n)])
    print(hours)
    print(last_meal)


if __name__ == "__main__":
    main()
