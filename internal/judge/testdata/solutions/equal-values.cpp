#include <algorithm>
#include <unordered_map>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> a(n), d(n, -1), q{0};
    unordered_map<int, vector<int>> same;
    for (int i = 0; i < n; i++) a[i] = readLong(), same[a[i]].push_back(i);
    d[0] = 0;
    for (int head = 0; d[n - 1] < 0; head++) {
        int x = q[head];
        vector<int>& next = same[a[x]];
        next.push_back(max(x - 1, 0)), next.push_back(x + 1);
        for (int y : next)
            if (d[y] < 0) d[y] = d[x] + 1, q.push_back(y);
        next.clear();
    }
    printf("%d\n", d[n - 1]);
}
