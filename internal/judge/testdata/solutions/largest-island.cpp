#include <algorithm>
#include "read.h"
using namespace std;

const int W = 52;
bool land[W * W];

int sink(int x) {
    if (!land[x]) return 0;
    land[x] = false;
    return 1 + sink(x - W) + sink(x - 1) + sink(x + 1) + sink(x + W);
}

int main() {
    int n = readInt(), m = readInt(), largest = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) land[r * W + c] = readInt();
    for (int x = 0; x < W * W; x++) largest = max(largest, sink(x));
    printf("%d\n", largest);
}
