from collections import deque

n = int(input())
a = list(map(int, input().split()))
s = int(input())
dist = [-1] * (n)
dist[s] = 0
queue = deque([s])
while queue:
    x = queue.popleft()
    for y in (x + a[x], x - a[x]):
        if 0 <= y < len(dist) and dist[y] == -1:
            dist[y] = dist[x] + 1
            queue.append(y)
print("true" if any(a[x] == 0 and dist[x] >= 0 for x in range(n)) else "false")
