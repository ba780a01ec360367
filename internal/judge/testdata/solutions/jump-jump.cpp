// 11060 in one pass, storing nothing.
#include <algorithm>

#include "read.h"

int main() {
    int n = readInt(), jumps = 0, end = 0, farthest = 0;
    for (int x = 0; x < n - 1; x++) {
        farthest = std::max(farthest, x + readInt());
        if (x == end) {
            if (farthest == x) return puts("-1"), 0;
            jumps++, end = farthest;
        }
    }
    printf("%d\n", jumps);
}
