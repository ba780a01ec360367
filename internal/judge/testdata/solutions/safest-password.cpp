#include "read.h"

char d[1 << 20];  // 1 + the distance
int q[1 << 20];

int main() {
    int n = readInt(), tail = 0;
    for (int m = readInt(); m--;)
        if (int x = readInt(); !d[x]) d[x] = 1, q[tail++] = x;
    for (int head = 0; head < tail; head++) {
        int x = q[head];
        for (int b = 0; b < 20; b++)
            if (int y = x ^ 1 << b; y <= n && !d[y]) d[y] = d[x] + 1, q[tail++] = y;
    }
    printf("%d\n", d[q[tail - 1]] - 1);
}
