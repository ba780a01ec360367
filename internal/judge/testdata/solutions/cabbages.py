for _ in range(int(input())):
    m, n, k = map(int, input().split())
    g = [[0] * m for _ in range(n)]
    for _ in range(k):
        x, y = map(int, input().split())
        g[y][x] = 1
    sizes = []
    for i in range(n):
        for j in range(m):
            if g[i][j] == 1:
                g[i][j] = 0
                found = [(i, j)]
                for r, c in found:
                    for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
                        if 0 <= r + dr < n and 0 <= c + dc < m and g[r + dr][c + dc] == 1:
                            g[r + dr][c + dc] = 0
                            found.append((r + dr, c + dc))
                sizes.append(len(found))
    print(len(sizes))
