#include <algorithm>
#include "read.h"
using namespace std;

int n, d, a[1000], most[1000];

int visit(int x) {
    if (most[x]) return most[x];
    int after = 0;
    for (int y = x + 1; y < n && y <= x + d && a[y] < a[x]; y++) after = max(after, visit(y));
    for (int y = x - 1; y >= 0 && y >= x - d && a[y] < a[x]; y--) after = max(after, visit(y));
    return most[x] = after + 1;
}

int main() {
    n = readInt(), d = readInt();
    for (int i = 0; i < n; i++) a[i] = readInt();
    int best = 0;
    for (int x = 0; x < n; x++) best = max(best, visit(x));
    printf("%d\n", best);
}
