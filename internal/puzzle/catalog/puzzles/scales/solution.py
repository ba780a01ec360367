"""Two searches from each jar, one towards lighter jars and one towards heavier; count the jars that neither finds."""

from __future__ import annotations


def others_reached(arrows: list[list[int]], start: int) -> int:
    seen = {start}
    queue = [start]
    for here in queue:
        for there in arrows[here]:
            if there not in seen:
                seen.add(there)
                queue.append(there)
    return len(seen) - 1


def main() -> None:
    n, m = int(input()), int(input())
    lighter: list[list[int]] = [[] for _ in range(n + 1)]
    heavier: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        lighter[a].append(b)
        heavier[b].append(a)
    for jar in range(1, n + 1):
        # No jar is both lighter and heavier, so none is subtracted twice.
        print(n - 1 - others_reached(lighter, jar) - others_reached(heavier, jar))


if __name__ == "__main__":
    main()
