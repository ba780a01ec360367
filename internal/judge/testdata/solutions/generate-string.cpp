#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    long long n = readLong(), edit = readLong(), twice = readLong();
    vector<long long> d(n + 1);
    d[1] = edit;
    for (int x = 2; x <= n; x++) d[x] = min(d[x - 1] + edit, d[(x + 1) / 2] + twice + x % 2 * edit);
    printf("%lld\n", d[n]);
}
