s, t = map(int, input().split())
steps = 1
while t > s:
    if t % 10 == 1:
        t //= 10
    elif t % 2 == 0:
        t //= 2
    else:
        break
    steps += 1
print(steps if t == s else -1)
