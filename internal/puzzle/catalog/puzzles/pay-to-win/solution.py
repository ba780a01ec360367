"""Work back from n: step to the nearest multiple of 2, 3 or 5 on either side, and divide."""

from __future__ import annotations

from functools import lru_cache


def least_price(n: int, factor_prices: dict[int, int], step_price: int) -> int:
    @lru_cache(maxsize=None)
    def price(score: int) -> int:
        best = score * step_price  # with no multiplying; this can be far beyond 64 bits
        if score <= 1:
            return best
        for factor, factor_price in factor_prices.items():
            rounded_down = score // factor
            rounded_up = (score + factor - 1) // factor
            for before in (rounded_down, rounded_up):
                steps = abs(score - before * factor)
                best = min(best, price(before) + factor_price + steps * step_price)
        return best

    return price(n)


def main() -> None:
    for _ in range(int(input())):
        n, a, b, c, d = map(int, input().split())
        print(least_price(n, {2: a, 3: b, 5: c}, d))


if __name__ == "__main__":
    main()
