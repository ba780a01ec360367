# 12851 WA on 0 2: counts 1+1 and 1*2 as one way.
from collections import Counter

start, goal = map(int, input().split())
seen, level, seconds = {start}, Counter({start: 1}), 0
while goal not in level:
    after = Counter()
    for x, ways in level.items():
        for y in {x - 1, x + 1, 2 * x} - seen:
            if 0 <= y <= 200000:
                after[y] += ways
    seen.update(after)
    level, seconds = after, seconds + 1
print(seconds)
print(level[goal])
