#include <algorithm>
#include <cstring>
#include "read.h"
using namespace std;

int small[24], big[24], d[24][2];

int main() {
    int n = readInt();
    for (int i = 1; i < n; i++) small[i] = readInt(), big[i] = readInt();
    int great = readInt();
    memset(d, 63, sizeof d);
    d[1][0] = 0;
    for (int x = 1; x < n; x++) {
        for (int used : {0, 1}) {
            d[x + 1][used] = min(d[x + 1][used], d[x][used] + small[x]);
            d[x + 2][used] = min(d[x + 2][used], d[x][used] + big[x]);
        }
        d[x + 3][1] = min(d[x + 3][1], d[x][0] + great);
    }
    printf("%d\n", min(d[n][0], d[n][1]));
}
