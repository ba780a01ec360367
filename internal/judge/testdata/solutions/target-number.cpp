#include "read.h"

int ways[21][2101];

int main() {
    const int zero = 1050;
    int n = readInt();
    ways[0][zero] = 1;
    for (int i = 0; i < n; i++) {
        int weight = readInt();
        for (int t = zero - 1000; t <= zero + 1000; t++)
            ways[i + 1][t - weight] += ways[i][t], ways[i + 1][t + weight] += ways[i][t];
    }
    printf("%d\n", ways[n][zero + readInt()]);
}
