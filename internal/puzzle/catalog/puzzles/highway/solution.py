"""Go along the highway: each point is entered from the one before it, or by a shortcut."""

from __future__ import annotations


def least_distance(far: int, shortcuts: list[list[int]]) -> int:
    # ending_at[x] holds the start and the length of each shortcut that ends at x.
    ending_at: list[list[tuple[int, int]]] = [[] for _ in range(far + 1)]
    for start, end, length in shortcuts:
        if end <= far:  # There is no driving back from beyond the goal.
            ending_at[end].append((start, length))

    driven = [0] * (far + 1)
    for x in range(1, far + 1):
        driven[x] = driven[x - 1] + 1
        for start, length in ending_at[x]:
            driven[x] = min(driven[x], driven[start] + length)
    return driven[far]


def main() -> None:
    n, far = map(int, input().split())
    shortcuts = [list(map(int, input().split())) for _ in range(n)]
    print(least_distance(far, shortcuts))


if __name__ == "__main__":
    main()
