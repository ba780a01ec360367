#include <algorithm>
#include <cstring>
#include "read.h"
using namespace std;

const int W = 52;
int land[W * W], d[W * W], q[W * W];  // -1 for land that is not yet reached

int main() {
    int n = readInt(), m = readInt(), longest = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) land[r * W + c] = -(readChar() == 'L');
    for (int s = 0; s < W * W; s++) {
        if (!land[s]) continue;
        memcpy(d, land, sizeof d);
        int tail = 0;
        d[s] = 0, q[tail++] = s;
        for (int head = 0; head < tail; head++) {
            int x = q[head];
            for (int y : {x - W, x - 1, x + 1, x + W})
                if (d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
        }
        longest = max(longest, d[q[tail - 1]]);
    }
    printf("%d\n", longest);
}
