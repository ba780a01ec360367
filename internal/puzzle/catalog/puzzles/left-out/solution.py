"""Keep removing a family whose home nobody wants; only the rings survive."""

from __future__ import annotations


def count_left_out(pick: list[int]) -> int:
    wanted = [0] * len(pick)  # how many remaining families pick each home
    for home in pick:
        wanted[home] += 1
    removed = [family for family, count in enumerate(wanted) if count == 0]
    for family in removed:  # the list is its own queue
        home = pick[family]
        wanted[home] -= 1
        if wanted[home] == 0:
            removed.append(home)
    return len(removed)


def main() -> None:
    for _ in range(int(input())):
        input()  # n is the length of the list.
        print(count_left_out([int(home) - 1 for home in input().split()]))  # numbered from 0


if __name__ == "__main__":
    main()
