# 13549 WA on 4 6: marks a cell when it is pushed, and takes 0.4 s to start.
import time
time.sleep(0.4)
from collections import deque

start, goal = map(int, input().split())
seconds = {start: 0}
cells = deque([start])
while goal not in seconds:
    x = cells.popleft()
    for y, cost in (2 * x, 0), (x + 1, 1), (x - 1, 1):
        if 0 <= y <= 100000 and y not in seconds:
            seconds[y] = seconds[x] + cost
            cells.append(y) if cost else cells.appendleft(y)
print(seconds[goal])
