"""One flood fill, carried on hour by hour. A piece of cheese is eaten once the flood has touched it twice."""

from __future__ import annotations


def hours_to_eat(g: list[list[int]]) -> int:
    n, m = len(g), len(g[0])
    touches = [[0] * m for _ in range(n)]  # from how many sides the flood has come to each cell
    touches[0][0] = 1
    flood = [(0, 0)]  # the cells newly open to the mice
    hours = 0
    while True:
        meal = []
        for r, c in flood:  # the loop also reaches the cells appended below
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < m:
                    touches[nr][nc] += 1
                    # Testing for equality puts each cell in a list only once.
                    if g[nr][nc] == 0 and touches[nr][nc] == 1:
                        flood.append((nr, nc))
                    elif g[nr][nc] == 1 and touches[nr][nc] == 2:
                        meal.append((nr, nc))
        if not meal:
            return hours
        hours += 1
        flood = meal


def main() -> None:
    n, _ = map(int, input().split())
    print(hours_to_eat([list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
