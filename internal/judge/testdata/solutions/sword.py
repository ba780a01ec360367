from collections import deque

n, m, t = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
start = (0, 0, False)
dist = {start: 0}
queue = deque([start])
answer = "Fail"
while queue:
    r, c, state = node = queue.popleft()
    cost = dist[node]
    if r == n - 1 and c == m - 1 and cost <= t:
        answer = cost
        break
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        cell = g[nr][nc]
        if cell == 1 and not state:
            continue
        after = (nr, nc, state or cell == 2)
        if after not in dist:
            dist[after] = cost + 1
            queue.append(after)
print(answer)
