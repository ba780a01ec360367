#include <vector>
#include "read.h"
using namespace std;

int main() {
    while (int m = readInt()) {
        int n = readInt();
        int w = m + 2, size = (n + 2) * w;
        vector<signed char> g(size, 0);
        for (int r = 1; r < n + 1; r++)
            for (int c = 1; c < m + 1; c++) g[r * w + c] = readInt();
        vector<int> q(size), sizes;
        for (int start = 0; start < size; start++) {
            if (!g[start]) continue;
            int tail = 0;
            q[tail++] = start, g[start] = 0;
            for (int head = 0; head < tail; head++) {
                int x = q[head];
                for (int y : {x - w, x - 1, x + 1, x + w, x - w - 1, x - w + 1, x + w - 1, x + w + 1})
                    if (g[y]) g[y] = 0, q[tail++] = y;
            }
            sizes.push_back(tail);
        }
        printf("%d\n", (int)sizes.size());
    }
}
