#include <algorithm>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), jumps = 0, end = 0, farthest = 0;
    for (int x = 0; x < n - 1; x++) {
        farthest = max(farthest, x + readInt());
        if (x == end) jumps++, end = farthest;
    }
    printf("%d\n", jumps);
}
