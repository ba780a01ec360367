"""Dijkstra's algorithm from each village, never going farther than the radius."""

from __future__ import annotations

from heapq import heappop, heappush


def villages_in_range(paths: list[list[tuple[int, int]]], start: int, radius: int) -> list[int]:
    best = [radius + 1] * len(paths)  # only an offer within the radius can improve on this
    best[start] = 0
    heap = [(0, start)]
    settled = []
    while heap:
        distance, here = heappop(heap)
        if distance > best[here]:
            continue
        settled.append(here)
        for there, length in paths[here]:
            if distance + length < best[there]:
                best[there] = distance + length
                heappush(heap, (distance + length, there))
    return settled


def main() -> None:
    n, radius, m = map(int, input().split())
    items = list(map(int, input().split()))
    paths: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b, w = map(int, input().split())
        paths[a - 1].append((b - 1, w))
        paths[b - 1].append((a - 1, w))
    print(max(sum(items[village] for village in villages_in_range(paths, start, radius)) for start in range(n)))


if __name__ == "__main__":
    main()
