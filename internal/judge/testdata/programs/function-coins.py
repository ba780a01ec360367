# coin-change AC: a LeetCode class, with that site's implicit imports.
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        print("debugging")
        best = [0] + [inf] * amount
        for total in range(1, amount + 1):
            best[total] = min([best[total - c] + 1 for c in coins if c <= total], default=inf)
        return -1 if best[amount] == inf else best[amount]
