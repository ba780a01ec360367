#include <initializer_list>
#include "read.h"

const int W = 102;
bool open[W * W];
int d[W * W], q[W * W];

int main() {
    int n = readInt(), m = readInt(), tail = 0, goal = 0;
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + m; x++) {
            char c = readChar();
            open[x] = c != 'D';
            if (c == 'R') d[x] = 1, q[tail++] = x;
            if (c == 'G') goal = x;
        }
    for (int head = 0; head < tail && !d[goal]; head++)
        for (int step : {-W, -1, 1, W}) {
            int y = q[head];
            while (open[y + step]) y += step;
            if (!d[y]) d[y] = d[q[head]] + 1, q[tail++] = y;
        }
    printf("%d\n", d[goal] - 1);
}
