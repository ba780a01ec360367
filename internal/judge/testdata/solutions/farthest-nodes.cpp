#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    vector<vector<int>> next(n + 1);
    while (m--) {
        int a = readInt(), b = readInt();
        next[a].push_back(b), next[b].push_back(a);
    }
    vector<int> d(n + 1, -1), q{1};
    d[1] = 0;
    for (size_t head = 0; head < q.size(); head++)
        for (int y : next[q[head]])
            if (d[y] < 0) d[y] = d[q[head]] + 1, q.push_back(y);
    printf("%d\n", int(count(d.begin(), d.end(), d[q.back()])));
}
