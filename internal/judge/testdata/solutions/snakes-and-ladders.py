from collections import deque

n, m = map(int, input().split())
links = dict(map(int, input().split()) for _ in range(n + m))
dist = [-1] * (101)
dist[1] = 0
queue = deque([1])
while queue:
    x = queue.popleft()
    for y in [links.get(x + k, x + k) for k in range(1, 7)]:
        if 1 <= y < len(dist) and dist[y] == -1:
            dist[y] = dist[x] + 1
            queue.append(y)
print(dist[100])
