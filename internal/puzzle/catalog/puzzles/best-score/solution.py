"""Each square builds on the best of the d before it. A deque keeps that best at its front."""

from __future__ import annotations

from collections import deque


def best_score(a: list[int], d: int) -> int:
    best = [0] * len(a)  # the greatest score on landing on each square
    best[0] = a[0]
    # The squares that may yet be the best take-off. From front to back they are later, and their scores lower.
    candidates = deque([0])
    for i in range(1, len(a)):
        if candidates[0] < i - d:  # now too far behind
            candidates.popleft()
        best[i] = best[candidates[0]] + a[i]
        while candidates and best[candidates[-1]] <= best[i]:  # older and no better
            candidates.pop()
        candidates.append(i)
    return best[-1]


def main() -> None:
    _, d = map(int, input().split())
    a = list(map(int, input().split()))
    print(best_score(a, d))


if __name__ == "__main__":
    main()
