#include <initializer_list>
#include "read.h"

const int W = 102;
char day[W * W], night[W * W];

void wipe(char *cell, char colour) {
    *cell = 0;
    for (int d : {-W, -1, 1, W})
        if (cell[d] == colour) wipe(cell + d, colour);
}

int patches(char *g) {
    int count = 0;
    for (int x = 0; x < W * W; x++)
        if (g[x]) wipe(g + x, g[x]), count++;
    return count;
}

int main() {
    int n = readInt();
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + n; x++) day[x] = readChar(), night[x] = day[x] == 'B' ? 'B' : 'R';
    printf("%d %d\n", patches(day), patches(night));
}
