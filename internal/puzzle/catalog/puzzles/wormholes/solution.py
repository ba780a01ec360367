"""Look for a negative cycle anywhere: the Bellman-Ford algorithm, with every clearing as a start."""

from __future__ import annotations

import sys


def has_negative_cycle(n: int, edges: list[tuple[int, int, int]]) -> bool:
    best = [0] * (n + 1)  # A walk may begin anywhere, at time 0.
    for _ in range(n):
        improved = False
        for start, end, time in edges:
            if best[start] + time < best[end]:
                best[end] = best[start] + time
                improved = True
        if not improved:
            return False
    return True  # Round n still improved something.


def main() -> None:
    read = sys.stdin.buffer.readline
    for _ in range(int(read())):
        n, m, h = map(int, read().split())
        edges = []
        for _ in range(m):
            a, b, w = map(int, read().split())
            edges.append((a, b, w))
            edges.append((b, a, w))
        for _ in range(h):
            u, v, back = map(int, read().split())
            edges.append((u, v, -back))
        print("YES" if has_negative_cycle(n, edges) else "NO")


if __name__ == "__main__":
    main()
