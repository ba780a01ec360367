# 11060 WA on 4/2 2 0 0: always takes the longest jump.
n = int(input())
reach = list(map(int, input().split()))
x = jumps = 0
while x < n - 1 and reach[x] > 0:
    x, jumps = x + reach[x], jumps + 1
print(jumps if x >= n - 1 else -1)
