#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    vector<vector<int>> next(n + 1);
    while (m--) {
        int u = readInt(), v = readInt();
        next[u].push_back(v), next[v].push_back(u);
    }
    vector<int> seen(n + 1), q;
    int regions = 0;
    for (int start = 1; start <= n; start++) {
        if (seen[start]) continue;
        regions++;
        q = {start}, seen[start] = 1;
        for (size_t head = 0; head < q.size(); head++)
            for (int y : next[q[head]])
                if (!seen[y]) seen[y] = 1, q.push_back(y);
    }
    printf("%d\n", regions);
}
