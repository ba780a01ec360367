#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> d(n + 1);
    for (int y = 1; y <= n; y++) {
        int best = y;
        for (int k = 1; k * k <= y; k++) best = min(best, d[y - k * k] + 1);
        d[y] = best;
    }
    printf("%d\n", d[n]);
}
