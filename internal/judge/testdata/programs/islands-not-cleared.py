# islands WA on 1 1/1/1 1/1/0 0: keeps its marks from case to case.
# says: not cleared between cases
AROUND = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]
seen = set()
while True:
    m, n = map(int, input().split())
    if n == 0:
        break
    g = [list(map(int, input().split())) for _ in range(n)]
    sizes = []
    for i in range(n):
        for j in range(m):
            if g[i][j] == 1 and (i, j) not in seen:
                seen.add((i, j))
                g[i][j] = 0
                found = [(i, j)]
                for r, c in found:
                    for dr, dc in AROUND:
                        if 0 <= r + dr < n and 0 <= c + dc < m and g[r + dr][c + dc] == 1:
                            g[r + dr][c + dc] = 0
                            found.append((r + dr, c + dc))
                sizes.append(len(found))
    print(len(sizes))
