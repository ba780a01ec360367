"""Breadth-first search over the 10,000 settings, never entering one that jams."""

from __future__ import annotations

import sys
from collections import deque

START = "0000"


def one_click_from(setting: str) -> list[str]:
    settings = []
    for wheel in range(4):
        for turn in (1, 9):  # Nine clicks up end where one click down does.
            digit = (int(setting[wheel]) + turn) % 10
            settings.append(setting[:wheel] + str(digit) + setting[wheel + 1 :])
    return settings


def fewest_clicks(dead: set[str], target: str) -> int:
    if START in dead:
        return -1
    clicks = {START: 0}
    queue = deque([START])
    while queue:
        setting = queue.popleft()
        if setting == target:
            return clicks[setting]
        for after in one_click_from(setting):
            if after not in dead and after not in clicks:
                clicks[after] = clicks[setting] + 1
                queue.append(after)
    return -1


def main() -> None:
    _, *dead, target = sys.stdin.read().split()
    print(fewest_clicks(set(dead), target))


if __name__ == "__main__":
    main()
