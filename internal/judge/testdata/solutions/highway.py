n, far = map(int, input().split())
shortcuts = [tuple(map(int, input().split())) for _ in range(n)]
best = [0]
for y in range(1, far + 1):
    best.append(min([best[y - 1] + 1] + [best[u] + w for u, v, w in shortcuts if v == y]))
print(best[far])
