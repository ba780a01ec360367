n = int(input())
a = list(map(int, input().split()))
farthest = 0
for x in range(n):
    if x <= farthest:
        farthest = max(farthest, x + a[x])
print("true" if farthest >= n - 1 else "false")
