#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> d(n + 1, 1 << 30);
    d[0] = 0;
    for (int x = 1; x <= n; x++)
        for (int rest = x; rest; rest /= 10) d[x] = min(d[x], d[x - rest % 10] + 1);
    printf("%d\n", d[n]);
}
