#include <deque>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = n;
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, 0);
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
    vector<int> d(size, 1 << 30);
    deque<int> q{w + 1};
    d[w + 1] = 0;
    while (!q.empty()) {
        int x = q.front();
        q.pop_front();
        for (int y : {x - w, x - 1, x + 1, x + w}) {
            int cost = g[y] == '0';
            if (!g[y] || d[x] + cost >= d[y]) continue;
            d[y] = d[x] + cost;
            if (cost)
                q.push_back(y);
            else
                q.push_front(y);
        }
    }
    printf("%d\n", d[n * w + m]);
}
