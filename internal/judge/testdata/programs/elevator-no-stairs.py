# 5014 WA on 2 1 2 0 0: never takes the stairs.
# says: "use the stairs"
floors, s, t, u, d = map(int, input().split())
seen = {s: 0}
found = [s]
for x in found:
    for y in (x + u, x - d):
        if 1 <= y <= floors and y not in seen:
            seen[y] = seen[x] + 1
            found.append(y)
print(seen.get(t, 2))
