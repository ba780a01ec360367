n = int(input())
a = list(map(int, input().split()))
jumps = end = farthest = 0
for x in range(n - 1):
    farthest = max(farthest, x + a[x])
    if x == end:
        jumps += 1
        end = farthest
print(jumps)
