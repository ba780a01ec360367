# 11060 WA on 5/2 2 2 0 0: lands on the largest number in reach.
n = int(input())
a = list(map(int, input().split()))
x = jumps = 0
while x < n - 1 and a[x] > 0:
    jumps += 1
    x = n - 1 if x + a[x] >= n - 1 else max(range(x + 1, x + a[x] + 1), key=lambda y: a[y])
print(jumps if x == n - 1 else -1)
