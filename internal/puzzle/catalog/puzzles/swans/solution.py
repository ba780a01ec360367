"""Two searches that take turns and never start again: one melts the ice, and one follows the boat."""

from __future__ import annotations

ICE, WATER, BANK = b"X.#"


def melt(pond: bytearray, width: int, fresh: list[int]) -> list[int]:
    """Melt the ice beside the cells that opened last, and return the cells that open now."""
    melted = []
    for here in fresh:
        for there in (here - width, here + width, here - 1, here + 1):
            if pond[there] == ICE:
                pond[there] = WATER
                melted.append(there)
    return melted


def sail(pond: bytearray, width: int, seen: list[bool], afloat: list[int]) -> list[int]:
    """Explore all the water that is joined to `afloat`, and return the ice that stops the boat."""
    blocked = []
    for here in afloat:  # the list is its own queue
        for there in (here - width, here + width, here - 1, here + 1):
            if not seen[there]:
                seen[there] = True
                if pond[there] == ICE:
                    blocked.append(there)
                else:
                    afloat.append(there)
    return blocked


def main() -> None:
    n, m = map(int, input().split())
    # One flat string with a bank round it, so that a step needs no bounds check.
    width = m + 1
    text = "#" * width + "#".join(input().strip() for _ in range(n)) + "#" * (width + 1)
    start, goal = text.index("L"), text.rindex("L")
    pond = bytearray(text.replace("L", "."), "ascii")  # a boat floats on water
    seen = [cell == BANK for cell in pond]
    seen[start] = True

    fresh = [i for i, cell in enumerate(pond) if cell == WATER]
    blocked = sail(pond, width, seen, [start])
    nights = 0
    while not seen[goal]:
        fresh = melt(pond, width, fresh)
        nights += 1
        blocked = sail(pond, width, seen, blocked)  # that ice touched water, so it has all melted
    print(nights)


if __name__ == "__main__":
    main()
