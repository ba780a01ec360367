from collections import deque

n = m = int(input())
g = [input() for _ in range(n)]
dist = [[n * m] * m for _ in range(n)]
dist[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m:
            cost = g[nr][nc] == "0"
            if dist[r][c] + cost < dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + cost
                (queue.append if cost else queue.appendleft)((nr, nc))
print(dist[n - 1][m - 1])
