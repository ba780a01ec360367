# pictures RE: recurses along a long region.
# says: recursion goes too deep
n, m = map(int, input().split())
g = [input().split() for _ in range(n)]


def fill(r, c):
    if not (0 <= r < n and 0 <= c < m) or g[r][c] == "0":
        return 0
    g[r][c] = "0"
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)


sizes = [fill(r, c) for r in range(n) for c in range(m)]
print(sum(size > 0 for size in sizes))
print(max(sizes))
