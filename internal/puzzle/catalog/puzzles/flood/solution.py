"""Each minute the water spreads, and then the hedgehog does. Only the hedgehog enters the den."""

from __future__ import annotations


def spread(g: list[list[str]], front: list[tuple[int, int]], allowed: str) -> list[tuple[int, int]]:
    """Claim the allowed cells beside the front, and return them as the next front."""
    n, m = len(g), len(g[0])
    claimed = []
    for r, c in front:
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < m and g[nr][nc] in allowed:
                g[nr][nc] = g[r][c]
                claimed.append((nr, nc))
    return claimed


def find_all(g: list[list[str]], mark: str) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(g) for c, cell in enumerate(row) if cell == mark]


def time_to_den(g: list[list[str]]) -> int | None:
    water, hedgehog = find_all(g, "*"), find_all(g, "S")
    den = find_all(g, "D")[0]
    minutes = 0
    while hedgehog:
        minutes += 1
        water = spread(g, water, ".")
        hedgehog = spread(g, hedgehog, ".D")
        if den in hedgehog:
            return minutes
    return None


def main() -> None:
    n, _ = map(int, input().split())
    minutes = time_to_den([list(input().strip()) for _ in range(n)])
    print("KAKTUS" if minutes is None else minutes)


if __name__ == "__main__":
    main()
