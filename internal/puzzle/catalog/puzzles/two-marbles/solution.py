"""Breadth-first search over the positions of both marbles, where a move is one whole tilt."""

from __future__ import annotations

MOST_TILTS = 10


def roll(board: str, marble: int, step: int) -> int:
    """Return where a marble would end if it were alone: at a wall, or in the hole."""
    while board[marble] != "O" and board[marble + step] != "#":
        marble += step
    return marble


def fewest_tilts(board: str, width: int) -> int:
    hole = board.index("O")
    front = [(board.index("R"), board.index("B"))]
    seen = set(front)
    for tilts in range(1, MOST_TILTS + 1):
        next_front = []
        for red, blue in front:
            for step in (-width, -1, 1, width):
                new_red, new_blue = roll(board, red, step), roll(board, blue, step)
                if new_blue == hole:  # lost, whatever the red one does
                    continue
                if new_red == hole:
                    return tilts
                if new_red == new_blue:  # the one that came from further away stops a cell short
                    if abs(new_red - red) > abs(new_blue - blue):
                        new_red -= step
                    else:
                        new_blue -= step
                if (new_red, new_blue) not in seen:
                    seen.add((new_red, new_blue))
                    next_front.append((new_red, new_blue))
        front = next_front
    return -1


def main() -> None:
    n, m = map(int, input().split())
    # One flat string. The walls round the edge keep every roll inside it.
    print(fewest_tilts("".join(input().strip() for _ in range(n)), m))


if __name__ == "__main__":
    main()
