"""Breadth-first search from all the old passwords at once, where a step flips one bit."""

from __future__ import annotations


def greatest_safety(n: int, tried: list[int]) -> int:
    bits = [1 << place for place in range(n.bit_length())]
    # The numbers above n are marked from the start, so that a flip needs no range test.
    seen = [False] * (n + 1) + [True] * ((1 << len(bits)) - n - 1)
    front = list(set(tried))  # the passwords whose safety is exactly `safety`
    for password in front:
        seen[password] = True
    safety = 0
    while True:
        next_front = []
        for password in front:
            for bit in bits:
                flipped = password ^ bit
                if not seen[flipped]:
                    seen[flipped] = True
                    next_front.append(flipped)
        if not next_front:
            return safety
        front = next_front
        safety += 1


def main() -> None:
    n = int(input())
    input()  # m is the length of the list.
    print(greatest_safety(n, list(map(int, input().split()))))


if __name__ == "__main__":
    main()
