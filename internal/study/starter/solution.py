"""Fill in the fewest strides to each step, from the bottom up."""


def main() -> None:
    n = int(input())
    broken = [0, *map(int, input().split())]  # The ground is step 0.
    never = n + 1  # More strides than any climb has.
    fewest = [0] + [never] * n
    for step in range(1, n + 1):
        for stride in (1, 3):
            if stride <= step and not broken[step]:
                fewest[step] = min(fewest[step], fewest[step - stride] + 1)
    print(fewest[n] if fewest[n] < never else -1)


if __name__ == "__main__":
    main()
