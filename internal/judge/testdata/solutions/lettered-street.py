n = int(input())
s = input()
after = {"B": "O", "O": "J", "J": "B"}
best = [0] + [float("inf")] * (n - 1)
for x in range(n):
    for y in range(x + 1, n):
        if s[y] == after[s[x]]:
            best[y] = min(best[y], best[x] + (y - x) ** 2)
print(-1 if best[-1] == float("inf") else best[-1])
