#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> d(n + 1);
    for (int x = 2; x <= n; x++) {
        int y = x - 1;
        if (x % 2 == 0 && d[x / 2] < d[y]) y = x / 2;
        if (x % 3 == 0 && d[x / 3] < d[y]) y = x / 3;
        d[x] = d[y] + 1;
    }
    printf("%d\n", d[n]);
}
