# 1326 WA on 1/1/1 1: tests for the goal only when it finds a new stone.
# says: the start is already the goal
from collections import deque


def solve(stones, start, goal):
    jumps = {start: 0}
    queue = deque([start])
    while queue:
        x = queue.popleft()
        for y in range(x % stones[x], len(stones), stones[x]):
            if y not in jumps:
                jumps[y] = jumps[x] + 1
                if y == goal:
                    return jumps[y]
                queue.append(y)
    return -1


input()
stones = list(map(int, input().split()))
start, goal = map(int, input().split())
print(solve(stones, start - 1, goal - 1))
