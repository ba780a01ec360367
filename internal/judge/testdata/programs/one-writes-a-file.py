# 1463 WA on 1: writes its answer to a file.
# says: "output.txt"
n = int(input())
best = [0] * (n + 1)
for x in range(2, n + 1):
    best[x] = best[x - 1] + 1
    if x % 2 == 0:
        best[x] = min(best[x], best[x // 2] + 1)
    if x % 3 == 0:
        best[x] = min(best[x], best[x // 3] + 1)
print(best[n], file=open("output.txt", "w"))
