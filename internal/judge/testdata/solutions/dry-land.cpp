#include <algorithm>
#include "read.h"
using namespace std;

const int W = 102;
int h[W * W], seenAt[W * W], level;

void visit(int x) {
    seenAt[x] = level;
    for (int d : {-W, -1, 1, W})
        if (h[x + d] >= level && seenAt[x + d] != level) visit(x + d);
}

int main() {
    int n = readInt(), most = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) h[r * W + c] = readInt();
    for (level = 1; level <= 100; level++) {
        int pieces = 0;
        for (int x = 0; x < W * W; x++)
            if (h[x] >= level && seenAt[x] != level) visit(x), pieces++;
        most = max(most, pieces);
    }
    printf("%d\n", most);
}
