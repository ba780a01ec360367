from collections import deque

s, t = map(int, input().split())
dist = [-1] * (100001)
dist[s] = 0
queue = deque([s])
while queue:
    x = queue.popleft()
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y < len(dist) and dist[y] == -1:
            dist[y] = dist[x] + 1
            queue.append(y)
print(dist[t])
