"""A breadth-first search from every land cell; the deepest of them gives the answer."""

from __future__ import annotations


def greatest_distance(neighbours: list[list[int]], start: int) -> int:
    distance = [-1] * len(neighbours)
    distance[start] = 0
    queue = [start]
    for here in queue:  # the loop also reaches the cells appended below
        for there in neighbours[here]:
            if distance[there] < 0:
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance[queue[-1]]  # the last cell found is a farthest one


def main() -> None:
    n, m = map(int, input().split())
    g = [input().strip() for _ in range(n)]
    # Number the land cells and list their neighbours once, for all the searches.
    land = [(r, c) for r in range(n) for c in range(m) if g[r][c] == "L"]
    number = {cell: i for i, cell in enumerate(land)}
    neighbours = [
        [number[near] for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if near in number] for r, c in land
    ]
    print(max(greatest_distance(neighbours, start) for start in range(len(land))))


if __name__ == "__main__":
    main()
