"""For each stone from the near bank on, keep the set of jump lengths that can land on it."""

from __future__ import annotations


def can_cross(stone: list[int]) -> bool:
    arrivals: dict[int, set[int]] = {position: set() for position in stone}
    arrivals[0].add(0)  # After a pretended jump of 0, only a jump of 1 is allowed.
    for position in stone:
        for last in arrivals[position]:
            for length in (last - 1, last, last + 1):
                if length >= 1 and position + length in arrivals:
                    arrivals[position + length].add(length)
    return len(arrivals[stone[-1]]) > 0


def main() -> None:
    input()  # n is the length of the list.
    stone = list(map(int, input().split()))
    print("true" if can_cross(stone) else "false")


if __name__ == "__main__":
    main()
