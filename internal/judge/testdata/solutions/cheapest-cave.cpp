#include <functional>
#include <queue>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    for (int number = 1, n; (n = readInt()); number++) {
        int m = n;
        int w = m + 2, size = (n + 2) * w;
        vector<signed char> g(size, -1);
        for (int r = 1; r < n + 1; r++)
            for (int c = 1; c < m + 1; c++) g[r * w + c] = readInt();
        vector<int> d(size, 1 << 30);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> q;
        q.push({d[w + 1] = g[w + 1], w + 1});
        while (!q.empty()) {
            auto [cost, x] = q.top();
            q.pop();
            if (cost > d[x]) continue;
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (g[y] >= 0 && cost + g[y] < d[y]) q.push({d[y] = cost + g[y], y});
        }
        printf("Problem %d: %d\n", number, d[n * w + m]);
    }
}
