from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
water = [[-1] * m for _ in range(n)]
queue = deque((r, c) for r in range(n) for c in range(m) if g[r][c] == "*")
for r, c in queue:
    water[r][c] = 0
while queue:
    r, c = queue.popleft()
    for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and water[nr][nc] == -1 and g[nr][nc] not in "XD":
            water[nr][nc] = water[r][c] + 1
            queue.append((nr, nc))
dist = [[-1] * m for _ in range(n)]
queue = deque((r, c) for r in range(n) for c in range(m) if g[r][c] == "S")
for r, c in queue:
    dist[r][c] = 0
while queue:
    r, c = queue.popleft()
    for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1 and g[nr][nc] != "X" and not -1 < water[nr][nc] <= dist[r][c] + 1:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
den = [dist[r][c] for r in range(n) for c in range(m) if g[r][c] == "D"][0]
print("KAKTUS" if den == -1 else den)
