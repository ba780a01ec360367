"""Count connected components, reading each hut's neighbours from its row of the table."""

from __future__ import annotations


def count_networks(n: int, linked: list[list[int]]) -> int:
    seen = [False] * n  # a mark for each hut, not for each entry of the table
    networks = 0
    for start in range(n):
        if seen[start]:
            continue
        networks += 1
        seen[start] = True
        stack = [start]
        while stack:
            hut = stack.pop()
            for other in range(n):  # the whole row: a chain may go back to a lower number
                if linked[hut][other] and not seen[other]:
                    seen[other] = True
                    stack.append(other)
    return networks


def main() -> None:
    n = int(input())
    print(count_networks(n, [list(map(int, input().split())) for _ in range(n)]))


if __name__ == "__main__":
    main()
