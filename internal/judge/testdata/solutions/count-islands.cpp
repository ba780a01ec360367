#include <initializer_list>
#include "read.h"

const int W = 302;
bool land[W * W];

void sink(int x) {
    land[x] = false;
    for (int d : {-W, -1, 1, W})
        if (land[x + d]) sink(x + d);
}

int main() {
    int n = readInt(), m = readInt(), islands = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) land[r * W + c] = readChar() == '1';
    for (int x = 0; x < W * W; x++)
        if (land[x]) sink(x), islands++;
    printf("%d\n", islands);
}
