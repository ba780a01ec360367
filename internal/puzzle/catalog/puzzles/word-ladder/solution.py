"""Breadth-first search over the words, finding neighbours by comparing with the whole list."""

from __future__ import annotations

import sys
from collections import deque


def one_letter_apart(first: str, second: str) -> bool:
    return sum(p != q for p, q in zip(first, second)) == 1


def fewest_changes(begin: str, target: str, words: list[str]) -> int:
    changes = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        if word == target:
            return changes[word]
        for other in words:
            if other not in changes and one_letter_apart(word, other):
                changes[other] = changes[word] + 1
                queue.append(other)
    return 0  # This also covers a target that is not on the list.


def main() -> None:
    _, _, begin, target, *words = sys.stdin.read().split()
    print(fewest_changes(begin, target, words))


if __name__ == "__main__":
    main()
