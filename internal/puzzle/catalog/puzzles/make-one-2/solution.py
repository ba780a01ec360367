"""Fill the table of fewest presses, note each number's best choice, and follow the notes."""

from __future__ import annotations


def shortest_route(n: int) -> list[int]:
    presses = [0] * (n + 1)  # presses[x] is the fewest presses from x to 1.
    after = [0] * (n + 1)  # after[x] follows x on one shortest route.
    for x in range(2, n + 1):
        choice = x - 1
        if x % 2 == 0 and presses[x // 2] < presses[choice]:
            choice = x // 2
        if x % 3 == 0 and presses[x // 3] < presses[choice]:
            choice = x // 3
        presses[x] = presses[choice] + 1
        after[x] = choice

    route = [n]
    while route[-1] != 1:
        route.append(after[route[-1]])
    return route


def main() -> None:
    route = shortest_route(int(input()))
    print(len(route) - 1)
    print(*route)


if __name__ == "__main__":
    main()
