# 13913 AC: prints a least-cost route of its own choice, one cell a line.
start, goal = map(int, input().split())
before, queue = {start: None}, [start]
for x in queue:
    if x == goal:
        break
    for y in (2 * x, x + 1, x - 1) if x < goal else (x - 1,):
        if y >= 0 and y not in before:
            before[y] = x
            queue.append(y)
route = [goal]
while route[-1] != start:
    route.append(before[route[-1]])
print(len(route) - 1, *reversed(route), sep="\n")
