# bus-fare TLE: does not skip stale entries.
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
        for y, w in edges[x]:
            if cost + w < dist[y]:
                dist[y] = cost + w
                heapq.heappush(heap, (dist[y], y))
    return dist


n = int(input())
m = int(input())
edges = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    edges[u].append((v, w))
s, t = map(int, input().split())
print(distances(edges, s)[t])
