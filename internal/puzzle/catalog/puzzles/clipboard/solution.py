"""Breadth-first search over (icons on the page, icons on the clipboard)."""

from __future__ import annotations

from collections import deque


def fewest_operations(s: int) -> int:
    operations = {(1, 0): 0}
    queue = deque([(1, 0)])
    while True:  # s can always be made, so the queue does not run dry first
        page, held = state = queue.popleft()
        if page == s:
            return operations[state]
        copy, paste, delete = (page, page), (page + held, held), (page - 1, held)
        for after in (copy, paste, delete):
            # Coming down from above 2s takes longer than pasting single icons.
            if 0 <= after[0] <= 2 * s and after not in operations:
                operations[after] = operations[state] + 1
                queue.append(after)


def main() -> None:
    print(fewest_operations(int(input())))


if __name__ == "__main__":
    main()
