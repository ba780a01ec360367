#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), far = readInt();
    vector<int> u(n), v(n), w(n), d(far + 1);
    for (int i = 0; i < n; i++) u[i] = readInt(), v[i] = readInt(), w[i] = readInt();
    for (int y = 1; y <= far; y++) {
        d[y] = d[y - 1] + 1;
        for (int i = 0; i < n; i++)
            if (v[i] == y) d[y] = min(d[y], d[u[i]] + w[i]);
    }
    printf("%d\n", d[far]);
}
