"""Paint the rugs on a grid of tiles, then flood fill what is left bare."""

from __future__ import annotations


def bare_areas(bare: list[list[bool]]) -> list[int]:
    height, width = len(bare), len(bare[0])
    areas = []
    for start_y in range(height):
        for start_x in range(width):
            if not bare[start_y][start_x]:
                continue
            bare[start_y][start_x] = False
            patch = [(start_x, start_y)]
            for x, y in patch:  # the loop also reaches the tiles appended below
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if 0 <= nx < width and 0 <= ny < height and bare[ny][nx]:
                        bare[ny][nx] = False
                        patch.append((nx, ny))
            areas.append(len(patch))
    return areas


def main() -> None:
    height, width, rugs = map(int, input().split())
    # bare[y][x] is the tile whose lower left corner is the point (x, y).
    bare = [[True] * width for _ in range(height)]
    for _ in range(rugs):
        x1, y1, x2, y2 = map(int, input().split())
        for y in range(y1, y2):  # the tiles at y2 and at x2 lie beyond the rug
            for x in range(x1, x2):
                bare[y][x] = False
    areas = bare_areas(bare)
    print(len(areas))
    print(*sorted(areas))


if __name__ == "__main__":
    main()
