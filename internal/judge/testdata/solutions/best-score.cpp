#include "read.h"

int best[100000], window[100000];

int main() {
    int n = readInt(), d = readInt(), head = 0, tail = 1;
    best[0] = readLong();
    for (int y = 1; y < n; y++) {
        if (window[head] < y - d) head++;
        best[y] = best[window[head]] + readLong();
        while (tail > head && best[window[tail - 1]] <= best[y]) tail--;
        window[tail++] = y;
    }
    printf("%d\n", best[n - 1]);
}
