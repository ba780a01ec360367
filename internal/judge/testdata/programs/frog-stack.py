# 1326 WA on 5/3 1 2 1 1/3 2: keeps a stack where it needs a queue.
# says: stack
n = int(input())
stride = [0, *map(int, input().split())]
start, goal = map(int, input().split())
jumps, waiting = {start: 0}, [start]
while waiting:
    x = waiting.pop()
    for y in [*range(x + stride[x], n + 1, stride[x]), *range(x - stride[x], 0, -stride[x])]:
        if y not in jumps:
            jumps[y] = jumps[x] + 1
            waiting.append(y)
print(jumps.get(goal, -1))
