"""Breadth-first search over (position, parity of the time), in step with the cat."""

from __future__ import annotations

END = 500_000


def catch_time(s: int, t: int) -> int:
    # seen[p][x]: the robot can be at x at some time so far that leaves remainder p when divided by 2.
    seen = [bytearray(END + 1), bytearray(END + 1)]
    seen[0][s] = 1
    front = [s]  # the positions that are new, for their parity, at this time
    time, cat = 0, t
    while cat <= END:
        if seen[time % 2][cat]:  # an early robot steps away and back until now
            return time
        time += 1
        cat += time
        marks = seen[time % 2]
        next_front = []
        for here in front:
            for there in (here - 1, here + 1, 2 * here):
                if 0 <= there <= END and not marks[there]:
                    marks[there] = 1
                    next_front.append(there)
        front = next_front
    return -1


def main() -> None:
    s, t = map(int, input().split())
    print(catch_time(s, t))


if __name__ == "__main__":
    main()
