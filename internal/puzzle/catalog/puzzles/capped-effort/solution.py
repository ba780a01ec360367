"""From left to right, a pole is reached if some reached pole has an easy enough jump to it."""

from __future__ import annotations


def can_cross(a: list[int], most: int) -> bool:
    reached = [False] * len(a)
    reached[0] = True
    for j in range(1, len(a)):
        # A jump takes at least its length in effort, so look back no farther than `most`.
        for i in range(max(0, j - most), j):
            if reached[i] and (j - i) * (1 + abs(a[i] - a[j])) <= most:
                reached[j] = True
                break
    return reached[-1]


def main() -> None:
    _, most = map(int, input().split())
    a = list(map(int, input().split()))
    print("YES" if can_cross(a, most) else "NO")


if __name__ == "__main__":
    main()
