"""Link the four-digit primes that differ in one digit, then search breadth first for each case."""

from __future__ import annotations

from collections import deque

LIMIT = 10_000


def four_digit_primes() -> set[int]:
    """The sieve of Eratosthenes."""
    is_prime = [True] * LIMIT
    for p in range(2, 100):
        if is_prime[p]:
            for multiple in range(p * p, LIMIT, p):
                is_prime[multiple] = False
    return {x for x in range(1000, LIMIT) if is_prime[x]}


def one_change_from(x: int, primes: set[int]) -> list[int]:
    found = []
    for place in (1, 10, 100, 1000):
        cleared = x - x // place % 10 * place  # x with a 0 in this place
        for digit in range(10):
            y = cleared + digit * place
            if y != x and y in primes:  # the set has nothing with a leading 0
                found.append(y)
    return found


def fewest_changes(s: int, t: int, neighbours: dict[int, list[int]]) -> int | None:
    dist = {s: 0}
    queue = deque([s])
    while queue:
        x = queue.popleft()
        if x == t:
            return dist[x]
        for y in neighbours[x]:
            if y not in dist:
                dist[y] = dist[x] + 1
                queue.append(y)
    return None


def main() -> None:
    primes = four_digit_primes()
    neighbours = {x: one_change_from(x, primes) for x in primes}  # shared by all the cases
    for _ in range(int(input())):
        s, t = map(int, input().split())
        changes = fewest_changes(s, t, neighbours)
        print("Impossible" if changes is None else changes)


if __name__ == "__main__":
    main()
