#include <algorithm>
#include <cstring>
#include <numeric>
#include "read.h"
using namespace std;

int d[101][101];

int main() {
    int n = readInt(), m = readInt(), best = 0, least = 1e9;
    memset(d, 63, sizeof d);
    for (int v = 1; v <= n; v++) d[v][v] = 0;
    while (m--) {
        int a = readInt(), b = readInt();
        d[a][b] = d[b][a] = 1;
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    for (int s = 1; s <= n; s++)
        if (int total = accumulate(d[s] + 1, d[s] + n + 1, 0); total < least) least = total, best = s;
    printf("%d\n", best);
}
