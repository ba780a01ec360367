"""The pads that can be reached have no gaps, so keep only the farthest of them."""

from __future__ import annotations


def can_reach_end(a: list[int]) -> bool:
    farthest = 0
    for pad, power in enumerate(a):
        if pad > farthest:
            return False  # Nothing before this pad gets to it, or over it.
        farthest = max(farthest, pad + power)
    return True


def main() -> None:
    input()  # n is the length of the list.
    a = list(map(int, input().split()))
    print("true" if can_reach_end(a) else "false")


if __name__ == "__main__":
    main()
