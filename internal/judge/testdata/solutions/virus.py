n = int(input())
links = [[] for _ in range(n + 1)]
for _ in range(int(input())):
    u, v = map(int, input().split())
    links[u].append(v)
    links[v].append(u)
seen = set()


def infect(x):
    seen.add(x)
    for y in links[x]:
        if y not in seen:
            infect(y)


infect(1)
print(len(seen) - 1)
