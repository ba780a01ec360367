"""Breadth-first search over the 10,000 values, noting the command that first made each one."""

from __future__ import annotations

from collections import deque

SIZE = 10_000


def commands_from(x: int) -> list[tuple[str, int]]:
    return [
        ("D", 2 * x % SIZE),
        ("S", (x + SIZE - 1) % SIZE),
        ("L", x % 1000 * 10 + x // 1000),
        ("R", x % 10 * 1000 + x // 10),
    ]


def shortest_program(s: int, t: int, moves: list[list[tuple[str, int]]]) -> str:
    parent = [-1] * SIZE  # -1: not found yet
    command = [""] * SIZE  # the letter that leads from parent[y] to y
    parent[s] = s
    queue = deque([s])
    while parent[t] == -1:  # S alone reaches every value, so t is always found
        x = queue.popleft()
        for letter, y in moves[x]:
            if parent[y] == -1:
                parent[y] = x
                command[y] = letter
                queue.append(y)

    letters = []
    x = t
    while x != s:
        letters.append(command[x])
        x = parent[x]
    return "".join(reversed(letters))


def main() -> None:
    moves = [commands_from(x) for x in range(SIZE)]  # the same in every case
    for _ in range(int(input())):
        s, t = map(int, input().split())
        print(shortest_program(s, t, moves))


if __name__ == "__main__":
    main()
