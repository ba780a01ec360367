"""One search for each row of the answer. The start is left unmarked, so that a route back can mark it."""

from __future__ import annotations


def reachable(slides: list[list[int]], start: int) -> list[int]:
    marked = [0] * len(slides)  # 1 for a pool reached by at least one slide
    queue = [start]
    for here in queue:
        for there in slides[here]:
            if not marked[there]:
                marked[there] = 1
                queue.append(there)
    return marked


def main() -> None:
    n = int(input())
    g = [input().split() for _ in range(n)]
    slides = [[j for j in range(n) if g[i][j] == "1"] for i in range(n)]
    for start in range(n):
        print(*reachable(slides, start))


if __name__ == "__main__":
    main()
