#include <initializer_list>
#include "read.h"

const int W = 602;
char g[W * W];
int q[W * W];

int main() {
    int n = readInt(), m = readInt(), tail = 0, met = 0;
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + m; x++) {
            char c = readChar();
            if (c == 'I') q[tail++] = x;
            if (c == 'O' || c == 'P') g[x] = c;
        }
    for (int head = 0; head < tail; head++)
        for (int d : {-W, -1, 1, W})
            if (int y = q[head] + d; g[y]) met += g[y] == 'P', g[y] = 0, q[tail++] = y;
    if (met)
        printf("%d\n", met);
    else
        puts("TT");
}
