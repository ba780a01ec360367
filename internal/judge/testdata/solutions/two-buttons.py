from collections import deque

s, t = map(int, input().split())
dist = [-1] * (20001)
dist[s] = 0
queue = deque([s])
while queue:
    x = queue.popleft()
    for y in (2 * x, x - 1):
        if 1 <= y < len(dist) and dist[y] == -1:
            dist[y] = dist[x] + 1
            queue.append(y)
print(dist[t])
