#include <bitset>
#include "read.h"
using namespace std;

bitset<401> reach[401];

int main() {
    int n = readInt();
    for (int m = readInt(); m--;) {
        int a = readInt(), b = readInt();
        reach[a][b] = true;
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            if (reach[i][k]) reach[i] |= reach[k];
    for (int q = readInt(); q--;) {
        int u = readInt(), v = readInt();
        puts(reach[u][v] ? "-1" : reach[v][u] ? "1" : "0");
    }
}
