# break-walls WA on 2 4 1/0011/1010: one visited mark for all states.
# says: one visited mark
from collections import deque

n, m, k = map(int, input().split())
g = [input() for _ in range(n)]
seen = [[False] * m for _ in range(n)]
seen[0][0] = True
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue:
    r, c, broken, cells = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = cells
        break
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < n and 0 <= nc < m and not seen[nr][nc] and broken + int(g[nr][nc]) <= k:
            seen[nr][nc] = True
            queue.append((nr, nc, broken + int(g[nr][nc]), cells + 1))
print(answer)
