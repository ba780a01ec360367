#include <vector>
#include "read.h"
using namespace std;

int main() {
    for (int cases = readInt(); cases--;) {
        int n = readInt(), w = n + 4, size = w * w, ends[2];
        for (int& x : ends) x = (readInt() + 2) * w, x += readInt() + 2;
        vector<char> g(size);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) g[(r + 2) * w + c + 2] = 1;
        vector<int> d(size, -1), q(size);
        int tail = 0;
        q[tail++] = ends[0], d[ends[0]] = 0;
        for (int head = 0; head < tail && d[ends[1]] < 0; head++) {
            int x = q[head];
            for (int y : {x - 2 * w - 1, x - 2 * w + 1, x - w - 2, x - w + 2, x + w - 2, x + w + 2,
                          x + 2 * w - 1, x + 2 * w + 1})
                if (d[y] < 0 && g[y]) d[y] = d[x] + 1, q[tail++] = y;
        }
        printf("%d\n", d[ends[1]]);
    }
}
