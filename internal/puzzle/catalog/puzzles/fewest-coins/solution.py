"""For each total from 1 upward, try every kind of coin as the last one paid."""

from __future__ import annotations


def fewest_coins(coins: list[int], amount: int) -> int:
    impossible = amount + 1  # More coins than any real payment has.
    fewest = [impossible] * (amount + 1)  # fewest[x] coins make exactly x.
    fewest[0] = 0
    for total in range(1, amount + 1):
        for value in coins:
            if value <= total and fewest[total - value] + 1 < fewest[total]:
                fewest[total] = fewest[total - value] + 1
    return -1 if fewest[amount] == impossible else fewest[amount]


def main() -> None:
    n, amount = map(int, input().split())
    coins = [int(input()) for _ in range(n)]
    print(fewest_coins(coins, amount))


if __name__ == "__main__":
    main()
