// 11060 WA on 3/0 1 0: jumps on from cells that it never reached.
#include <stdio.h>

int jumps[1101];

int main(void) {
    int n, far;
    scanf("%d", &n);
    for (int x = 0; x < n && scanf("%d", &far) == 1; x++)
        for (int y = x + 1; y <= x + far; y++)
            if (jumps[y] == 0 || jumps[x] + 1 < jumps[y]) jumps[y] = jumps[x] + 1;
    printf("%d\n", n > 1 && jumps[n - 1] == 0 ? -1 : jumps[n - 1]);
}
