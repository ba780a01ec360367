"""Follow each office's card for n steps: a card that ever comes home does so by then."""

from __future__ import annotations


def comes_home(next_office: dict[int, int], start: int) -> bool:
    office = start
    for _ in range(len(next_office)):  # no cycle is longer than this
        office = next_office[office]
        if office == start:
            return True
    return False


def main() -> None:
    n = int(input())
    next_office = {office: int(input()) for office in range(1, n + 1)}
    on_cycles = [office for office in range(1, n + 1) if comes_home(next_office, office)]
    print(len(on_cycles))
    for office in on_cycles:
        print(office)


if __name__ == "__main__":
    main()
