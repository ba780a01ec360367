"""Place one weight at a time, counting the ways to each difference between the pans."""

from __future__ import annotations

from collections import Counter


def count_ways(numbers: list[int], target: int) -> int:
    ways = Counter({0: 1})  # With no weights there is one way, and the pans are level.
    for weight in numbers:
        after: Counter[int] = Counter()
        for difference, count in ways.items():
            after[difference + weight] += count  # on the left pan
            after[difference - weight] += count  # on the right pan
        ways = after
    return ways[target]  # A Counter gives 0 for a missing key.


def main() -> None:
    input()  # n is the length of the list.
    numbers = list(map(int, input().split()))
    target = int(input())
    print(count_ways(numbers, target))


if __name__ == "__main__":
    main()
