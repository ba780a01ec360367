#include <bitset>
#include "read.h"
using namespace std;

bitset<101> reach[101];

int main() {
    int n = readInt();
    for (int m = readInt(); m--;) {
        int a = readInt(), b = readInt();
        reach[a][b] = true;
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            if (reach[i][k]) reach[i] |= reach[k];
    for (int s = 1; s <= n; s++) {
        int compared = 0;
        for (int t = 1; t <= n; t++) compared += reach[s][t] || reach[t][s];
        printf("%d\n", n - 1 - compared);
    }
}
