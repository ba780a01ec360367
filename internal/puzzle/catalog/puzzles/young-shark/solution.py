"""One breadth-first search for each meal, a level at a time, so that all the nearest fish are compared."""

from __future__ import annotations


def next_meal(g: list[list[int]], shark: tuple[int, int], size: int) -> tuple[int, tuple[int, int]] | None:
    """Return the distance and the cell of the fish that the shark goes for, or None if there is none."""
    n = len(g)
    seen = {shark}
    level = [shark]
    distance = 0
    while level:
        prey = [(r, c) for r, c in level if 0 < g[r][c] < size]
        if prey:
            return distance, min(prey)  # pairs compare by row, and then by column
        next_level = []
        for r, c in level:
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < n and 0 <= nc < n and g[nr][nc] <= size and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    next_level.append((nr, nc))
        level = next_level
        distance += 1
    return None


def main() -> None:
    n = int(input())
    g = [list(map(int, input().split())) for _ in range(n)]
    shark = next((r, c) for r in range(n) for c in range(n) if g[r][c] == 9)
    size, eaten, seconds = 2, 0, 0
    while True:
        r, c = shark
        g[r][c] = 0  # clears the 9 at first, and afterwards the fish just eaten
        meal = next_meal(g, shark, size)
        if meal is None:
            break
        distance, shark = meal
        seconds += distance
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(seconds)


if __name__ == "__main__":
    main()
