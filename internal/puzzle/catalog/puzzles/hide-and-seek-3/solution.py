"""0-1 breadth-first search: free moves go to the front of a deque, paid ones to the back."""

from __future__ import annotations

from collections import deque

UNKNOWN = 10**9  # more than any real time


def least_time(start: int, goal: int) -> int:
    last = 2 * max(start, goal)  # no best route goes further
    time = [UNKNOWN] * (last + 1)
    time[start] = 0
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        if here == goal:  # a time is final only once it comes off the front
            break
        for there, seconds in ((2 * here, 0), (here - 1, 1), (here + 1, 1)):
            # Ask "is this faster?", not "is this new?": then the order above does not matter.
            if 0 <= there <= last and time[here] + seconds < time[there]:
                time[there] = time[here] + seconds
                if seconds == 0:
                    waiting.appendleft(there)
                else:
                    waiting.append(there)
    return time[goal]


def main() -> None:
    s, t = map(int, input().split())
    print(least_time(s, t))


if __name__ == "__main__":
    main()
