"""Kosaraju's algorithm finds the groups that reach each other, downstream first; each gets one set of bits."""

from __future__ import annotations

import sys


def finishing_order(arrows: list[list[int]]) -> list[int]:
    """List the stations in the order in which a depth-first search is done with them."""
    seen = [False] * len(arrows)
    untried = [iter(ends) for ends in arrows]  # each remembers how far its list has been read
    order = []
    for start in range(len(arrows)):
        if seen[start]:
            continue
        seen[start] = True
        path = [start]
        while path:
            for there in untried[path[-1]]:
                if not seen[there]:
                    seen[there] = True
                    path.append(there)
                    break
            else:  # no new station is left to go to
                order.append(path.pop())
    return order


def audience_sizes(along: list[list[int]], against: list[list[int]]) -> list[int]:
    n = len(along)
    seen = [False] * n
    reach = [0] * n  # a bit for each station reached; 0 until the station's group is complete
    size = [0] * n
    for start in reversed(finishing_order(against)):
        if seen[start]:
            continue
        seen[start] = True
        group = [start]
        bits = 0
        for here in group:
            bits |= 1 << here
            for there in along[here]:
                if seen[there]:
                    bits |= reach[there]  # an earlier group, or this one, which adds nothing
                else:
                    seen[there] = True
                    group.append(there)
        count = bin(bits).count("1")
        for member in group:
            reach[member] = bits
            size[member] = count
    return size


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    along: list[list[int]] = [[] for _ in range(n)]  # the way that an announcement travels
    against: list[list[int]] = [[] for _ in range(n)]
    for _ in range(m):
        a, b = map(int, read().split())
        along[b - 1].append(a - 1)
        against[a - 1].append(b - 1)
    size = audience_sizes(along, against)
    most = max(size)
    print(*(station + 1 for station in range(n) if size[station] == most))


if __name__ == "__main__":
    main()
