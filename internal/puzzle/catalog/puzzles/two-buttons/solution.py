"""Breadth-first search over the numbers on the display, with room to overshoot the goal."""

from __future__ import annotations

from collections import deque


def fewest_presses(s: int, t: int) -> int:
    if s >= t:
        return s - t  # only the blue button helps
    largest = 2 * t  # red is worth pressing only below t
    dist = [-1] * (largest + 1)
    dist[s] = 0
    queue = deque([s])
    while dist[t] == -1:  # t can always be made, so the queue cannot run out first
        x = queue.popleft()
        for y in (2 * x, x - 1):
            if 1 <= y <= largest and dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return dist[t]


def main() -> None:
    s, t = map(int, input().split())
    print(fewest_presses(s, t))


if __name__ == "__main__":
    main()
