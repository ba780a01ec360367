"""Follow the set of cells where the mouse can be, turn by turn, until the last wall has gone."""

from __future__ import annotations

SIZE = 8


def is_free(g: list[str], r: int, c: int, turns: int) -> bool:
    """After so many turns, a cell holds what began that many rows above it."""
    return r - turns < 0 or g[r - turns][c] == "."


def can_escape(g: list[str]) -> bool:
    places = {(SIZE - 1, 0)}
    for turn in range(SIZE):
        next_places = set()  # a new set, so that a cell may be used again at a later turn
        for r, c in places:
            for nr in (r - 1, r, r + 1):  # the nine choices include staying
                for nc in (c - 1, c, c + 1):
                    inside = 0 <= nr < SIZE and 0 <= nc < SIZE
                    if inside and is_free(g, nr, nc, turn) and is_free(g, nr, nc, turn + 1):
                        next_places.add((nr, nc))
        places = next_places
    return bool(places)  # the board is empty now, so a survivor can walk to the hole


def main() -> None:
    print(1 if can_escape([input().strip() for _ in range(SIZE)]) else 0)


if __name__ == "__main__":
    main()
