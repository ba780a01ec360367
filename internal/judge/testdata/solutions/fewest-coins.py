n, amount = map(int, input().split())
coins = [int(input()) for _ in range(n)]
best = [0] + [amount + 1] * amount
for coin in coins:
    for total in range(coin, amount + 1):
        best[total] = min(best[total], best[total - coin] + 1)
print(best[amount] if best[amount] <= amount else -1)
