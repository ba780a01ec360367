#include <algorithm>
#include "read.h"
using namespace std;

int d[501][501];

int main() {
    int n = readInt(), q = readInt();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) d[i][j] = readInt();
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    while (q--) {
        int a = readInt(), b = readInt();
        puts(d[a][b] <= readInt() ? "Enjoy other party" : "Stay here");
    }
}
