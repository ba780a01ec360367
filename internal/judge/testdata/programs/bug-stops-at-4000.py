# bug-goes-home WA: ends the line at 4000, where a route may need nearly 6000.
# says: ending too soon
from collections import deque

input()
banned = set(map(int, input().split()))
a, b, home = map(int, input().split())
jumps, waiting = {(0, False): 0}, deque([(0, False)])
while waiting:
    x, went_back = at = waiting.popleft()
    for to in [(x + a, False)] + [(x - b, True)] * (not went_back):
        if 0 <= to[0] <= 4000 and to[0] not in banned and to not in jumps:
            jumps[to] = jumps[at] + 1
            waiting.append(to)
print(min((count for (x, _), count in jumps.items() if x == home), default=-1))
