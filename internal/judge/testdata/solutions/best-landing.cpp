#include <algorithm>
#include <cstring>
#include "read.h"
using namespace std;

int d[101][101], items[101];

int main() {
    int n = readInt(), radius = readInt(), m = readInt(), best = 0;
    for (int i = 1; i <= n; i++) items[i] = readInt();
    memset(d, 63, sizeof d);
    for (int v = 1; v <= n; v++) d[v][v] = 0;
    while (m--) {
        int a = readInt(), b = readInt();
        d[a][b] = d[b][a] = min(d[a][b], readInt());
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    for (int s = 1; s <= n; s++) {
        int total = 0;
        for (int t = 1; t <= n; t++)
            if (d[s][t] <= radius) total += items[t];
        best = max(best, total);
    }
    printf("%d\n", best);
}
