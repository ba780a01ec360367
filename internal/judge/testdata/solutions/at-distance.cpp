#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int wanted = readInt(), s = readInt();
    vector<vector<int>> next(n + 1);
    while (m--) {
        int u = readInt();
        next[u].push_back(readInt());
    }
    vector<int> d(n + 1, -1), q{s};
    d[s] = 0;
    for (size_t head = 0; head < q.size(); head++)
        for (int y : next[q[head]])
            if (d[y] < 0) d[y] = d[q[head]] + 1, q.push_back(y);
    for (int x = 1; x <= n; x++)
        if (d[x] == wanted) printf("%d\n", x);
    if (!count(d.begin(), d.end(), wanted)) puts("-1");
}
