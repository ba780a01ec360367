from collections import deque

n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
dist = [[-1] * m for _ in range(n)]
queue = deque((r, c) for r in range(n) for c in range(m) if g[r][c] == 2)
for r, c in queue:
    dist[r][c] = 0
while queue:
    r, c = queue.popleft()
    for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m and dist[nr][nc] == -1 and g[nr][nc] == 1:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
if any(g[r][c] == 1 and dist[r][c] == -1 for r in range(n) for c in range(m)):
    print(-1)
else:
    print(max(0, max(map(max, dist))))
