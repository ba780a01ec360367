"""One search. A room is queued once it is both lit and next to a visited room, whichever of the two comes last."""

from __future__ import annotations

import sys
from collections import defaultdict


def rooms_lit(switches: dict[tuple[int, int], list[tuple[int, int]]]) -> int:
    start = (1, 1)
    lit = {start}
    at_hand = {start}  # the rooms whose door the guard can get to; one outside the grid is never lit
    queue = [start]
    for r, c in queue:
        for room in switches.get((r, c), []):
            if room not in lit:
                lit.add(room)
                if room in at_hand:
                    queue.append(room)
        for room in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if room not in at_hand:
                at_hand.add(room)
                if room in lit:
                    queue.append(room)
    return len(lit)


def main() -> None:
    read = sys.stdin.buffer.readline
    _, m = map(int, read().split())
    switches: dict[tuple[int, int], list[tuple[int, int]]] = defaultdict(list)
    for _ in range(m):
        r, c, lit_r, lit_c = map(int, read().split())
        switches[r, c].append((lit_r, lit_c))
    print(rooms_lit(switches))


if __name__ == "__main__":
    main()
