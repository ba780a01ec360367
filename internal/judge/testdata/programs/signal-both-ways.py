# signal-delay WA on 2 1 1/2 1 0: takes each link both ways.
# says: usable both ways
import heapq
import sys

input = sys.stdin.readline
INF = float("inf")


def distances(edges, s):
    dist = [INF] * len(edges)
    dist[s] = 0
    heap = [(0, s)]
    while heap:
        cost, x = heapq.heappop(heap)
        if cost > dist[x]:
            continue
        for y, w in edges[x]:
            if cost + w < dist[y]:
                dist[y] = cost + w
                heapq.heappush(heap, (dist[y], y))
    return dist


n, m, s = map(int, input().split())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    edges[u].append((v, w))
    edges[v].append((u, w))
last = max(distances(edges, s)[1:])
print(-1 if last == INF else last)
