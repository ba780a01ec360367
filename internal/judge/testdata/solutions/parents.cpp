#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<vector<int>> next(n + 1);
    for (int i = 1; i < n; i++) {
        int a = readInt(), b = readInt();
        next[a].push_back(b), next[b].push_back(a);
    }
    vector<int> parent(n + 1), q{1};
    parent[1] = 1;
    for (size_t head = 0; head < q.size(); head++)
        for (int y : next[q[head]])
            if (!parent[y]) parent[y] = q[head], q.push_back(y);
    for (int v = 2; v <= n; v++) printf("%d\n", parent[v]);
}
