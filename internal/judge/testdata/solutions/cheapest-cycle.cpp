#include <algorithm>
#include <cstring>
#include "read.h"
using namespace std;

int d[401][401];

int main() {
    int n = readInt(), m = readInt(), least = 1e9;
    memset(d, 63, sizeof d);
    while (m--) {
        int a = readInt(), b = readInt();
        d[a][b] = readInt();
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    for (int v = 1; v <= n; v++) least = min(least, d[v][v]);
    printf("%d\n", least < 1e9 ? least : -1);
}
