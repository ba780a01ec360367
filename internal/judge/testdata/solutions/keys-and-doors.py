from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
start = [(r, c, 0) for r in range(n) for c in range(m) if g[r][c] == "0"][0]
dist = {start: 0}
queue = deque([start])
answer = -1
while queue:
    r, c, state = node = queue.popleft()
    cost = dist[node]
    if g[r][c] == "1":
        answer = cost
        break
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        cell = g[nr][nc]
        if cell == "#" or cell.isupper() and not state >> ord(cell) - ord("A") & 1:
            continue
        after = (nr, nc, state | 1 << ord(cell) - ord("a") if cell.islower() else state)
        if after not in dist:
            dist[after] = cost + 1
            queue.append(after)
print(answer)
