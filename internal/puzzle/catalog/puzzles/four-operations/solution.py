"""Breadth-first search over the few values that can occur, trying the keys in the order of the tie rule."""

from __future__ import annotations

from collections import deque


def best_keys(s: int, t: int) -> str:
    if s == t:
        return "0"
    keys = {s: ""}  # for each value found, the best string that makes it
    queue = deque([s])
    while queue:
        value = queue.popleft()
        if value == t:
            return keys[value]
        # "-" is left out: it makes 0, and nothing leads on from there.
        for key, after in (("*", value * value), ("+", value + value), ("/", 1)):
            if after <= t and after not in keys:
                keys[after] = keys[value] + key
                queue.append(after)
    return "-1"


def main() -> None:
    s, t = map(int, input().split())
    print(best_keys(s, t))


if __name__ == "__main__":
    main()
