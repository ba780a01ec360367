"""Every jump goes down, so fill the table from the lowest stack to the highest."""

from __future__ import annotations


def longest_tour(a: list[int], d: int) -> int:
    n = len(a)
    tour = [1] * n  # the most stacks on a tour that starts at each stack
    for i in sorted(range(n), key=lambda stack: a[stack]):
        leftward = range(i - 1, max(i - d, 0) - 1, -1)
        rightward = range(i + 1, min(i + d, n - 1) + 1)
        for side in (leftward, rightward):
            for j in side:
                if a[j] >= a[i]:  # It also hides everything beyond it.
                    break
                tour[i] = max(tour[i], tour[j] + 1)
    return max(tour)


def main() -> None:
    _, d = map(int, input().split())
    a = list(map(int, input().split()))
    print(longest_tour(a, d))


if __name__ == "__main__":
    main()
