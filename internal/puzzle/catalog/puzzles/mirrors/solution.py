"""0-1 breadth-first search over (row, column, heading): straight on is free, a turn costs one."""

from __future__ import annotations

from collections import deque

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # clockwise, so a turn is +1 or -1 modulo 4
UNKNOWN = 10**9


def fewest_mirrors(g: list[str]) -> int:
    h, w = len(g), len(g[0])
    start, goal = [(r, c) for r in range(h) for c in range(w) if g[r][c] == "C"]
    mirrors = [[[UNKNOWN] * 4 for _ in range(w)] for _ in range(h)]
    mirrors[start[0]][start[1]] = [0] * 4  # the beam may leave in any direction
    waiting = deque((start[0], start[1], heading) for heading in range(4))
    while waiting:
        r, c, heading = waiting.popleft()
        for turn, price in ((0, 0), (1, 1), (-1, 1)):
            onward = (heading + turn) % 4
            nr, nc = r + STEPS[onward][0], c + STEPS[onward][1]
            if not (0 <= nr < h and 0 <= nc < w) or g[nr][nc] == "*":
                continue
            total = mirrors[r][c][heading] + price
            if total < mirrors[nr][nc][onward]:
                mirrors[nr][nc][onward] = total
                if price == 0:
                    waiting.appendleft((nr, nc, onward))
                else:
                    waiting.append((nr, nc, onward))
    return min(mirrors[goal[0]][goal[1]])  # it may arrive from any side


def main() -> None:
    _, h = map(int, input().split())  # the width comes first
    print(fewest_mirrors([input().strip() for _ in range(h)]))


if __name__ == "__main__":
    main()
