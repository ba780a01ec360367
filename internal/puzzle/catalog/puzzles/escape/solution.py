"""Breadth-first search over the numbers on the lock, going no deeper than the presses allowed."""

from __future__ import annotations

from collections import deque

LARGEST = 99_999


def after_one_press(x: int) -> list[int]:
    results = []
    if x < LARGEST:  # button A
        results.append(x + 1)
    doubled = 2 * x
    if 0 < doubled <= LARGEST:  # button B: the limit applies before the digit is lowered
        leading_place = 10 ** (len(str(doubled)) - 1)
        results.append(doubled - leading_place)
    return results


def fewest_presses(s: int, presses: int, t: int) -> int | None:
    dist = [-1] * (LARGEST + 1)
    dist[s] = 0
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if x == t:
            return dist[x]
        if dist[x] == presses:  # no press is left to go on with
            continue
        for y in after_one_press(x):
            if dist[y] == -1:
                dist[y] = dist[x] + 1
                queue.append(y)
    return None


def main() -> None:
    s, presses, t = map(int, input().split())
    answer = fewest_presses(s, presses, t)
    print("ANG" if answer is None else answer)


if __name__ == "__main__":
    main()
