n = int(input())
a = list(map(int, input().split()))
best = [0] + [n] * (n - 1)
for x in range(n):
    for y in range(x + 1, min(x + a[x] + 1, n)):
        best[y] = min(best[y], best[x] + 1)
print(best[n - 1] if best[n - 1] < n else -1)
