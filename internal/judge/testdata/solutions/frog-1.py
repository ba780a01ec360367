n = int(input())
a = list(map(int, input().split()))
best = [0, abs(a[1] - a[0])]
for y in range(2, n):
    best.append(min(best[y - 1] + abs(a[y] - a[y - 1]), best[y - 2] + abs(a[y] - a[y - 2])))
print(best[n - 1])
