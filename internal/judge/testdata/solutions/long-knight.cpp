#include <vector>
#include "read.h"
using namespace std;

int d[200][200];

int main() {
    const int leaps[][2] = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};
    int n = readInt(), sr = readInt(), sc = readInt(), tr = readInt(), tc = readInt();
    vector<pair<int, int>> q{{sr, sc}};
    d[sr][sc] = 1;
    for (size_t head = 0; head < q.size() && !d[tr][tc]; head++) {
        auto [r, c] = q[head];
        for (auto [dr, dc] : leaps) {
            int u = r + dr, v = c + dc;
            if (u >= 0 && u < n && v >= 0 && v < n && !d[u][v]) d[u][v] = d[r][c] + 1, q.push_back({u, v});
        }
    }
    printf("%d\n", d[tr][tc] - 1);
}
