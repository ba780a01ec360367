from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
cells, queue = {(0, 0): 1}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y in range(max(r - 1, 0), min(r + 2, n)):
        for x in range(max(c - 1, 0), min(c + 2, m)):
            if rows[y][x] == "1" and (y, x) not in cells:
                cells[y, x] = cells[r, c] + 1
                queue.append((y, x))
print(cells[n - 1, m - 1])
