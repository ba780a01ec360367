#include <algorithm>
#include <cstring>
#include "read.h"
using namespace std;

int d[101][101];

int main() {
    int n = readInt(), m = readInt();
    memset(d, 63, sizeof d);
    for (int v = 1; v <= n; v++) d[v][v] = 0;
    while (m--) {
        int a = readInt(), b = readInt();
        d[a][b] = min(d[a][b], readInt());
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) printf("%d%c", d[i][j] < 1e9 ? d[i][j] : 0, j < n ? ' ' : '\n');
}
