"""Bring in one kind of coin at a time, and let it improve the table of fewest coins."""

from __future__ import annotations


def coin_change(coins: list[int], amount: int) -> int:
    impossible = amount + 1  # More coins than any real change has.
    # fewest[x] is the fewest coins that make x, from the kinds brought in so far.
    fewest = [0] + [impossible] * amount
    for value in coins:
        # Going upward lets this kind be used again. For a huge coin the range is empty.
        for total in range(value, amount + 1):
            fewest[total] = min(fewest[total], fewest[total - value] + 1)
    return -1 if fewest[amount] == impossible else fewest[amount]


def main() -> None:
    input()  # m is the length of the list.
    coins = list(map(int, input().split()))
    amount = int(input())
    print(coin_change(coins, amount))


if __name__ == "__main__":
    main()
