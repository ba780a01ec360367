"""Warshall's algorithm, with each row of the table held in the bits of one integer."""

from __future__ import annotations

import sys


def main() -> None:
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    later = [0] * (n + 1)  # bit j of later[i] says that poster j went up after poster i
    for _ in range(m):
        a, b = map(int, read().split())
        later[a] |= 1 << b

    for k in range(1, n + 1):
        for i in range(1, n + 1):
            if (later[i] >> k) & 1:
                later[i] |= later[k]  # whatever is after k is after i as well

    for _ in range(int(read())):
        u, v = map(int, read().split())
        if (later[u] >> v) & 1:
            print(-1)
        elif (later[v] >> u) & 1:
            print(1)
        else:
            print(0)


if __name__ == "__main__":
    main()
