"""Collect each block in a list that also serves as the queue, then sort the blocks' sizes."""

from __future__ import annotations


def block_sizes(g: list[str]) -> list[int]:
    n = len(g)
    seen = [[False] * n for _ in range(n)]
    sizes = []
    for row in range(n):
        for column in range(n):
            if g[row][column] == "0" or seen[row][column]:
                continue
            seen[row][column] = True
            block = [(row, column)]
            for r, c in block:  # the loop also reaches the houses appended below
                for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= nr < n and 0 <= nc < n and g[nr][nc] == "1" and not seen[nr][nc]:
                        seen[nr][nc] = True
                        block.append((nr, nc))
            sizes.append(len(block))
    return sizes


def main() -> None:
    n = int(input())
    sizes = block_sizes([input().strip() for _ in range(n)])
    print(len(sizes))
    for size in sorted(sizes):
        print(size)


if __name__ == "__main__":
    main()
