#include <vector>
#include "read.h"
using namespace std;

int main() {
    for (int cases = readInt(); cases--;) {
        int m = readInt(), n = readInt();
        int w = m + 2, size = (n + 2) * w;
        vector<signed char> g(size, 0);
        for (int r = 1; r < n + 1; r++)
            for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
        vector<int> fire(size, -1), q(size);
        int tail = 0;
        for (int x = 0; x < size; x++)
            if (g[x] == '*') fire[x] = 0, q[tail++] = x;
        for (int head = 0; head < tail; head++) {
            int x = q[head];
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (fire[y] < 0 && g[y] && g[y] != '#') fire[y] = fire[x] + 1, q[tail++] = y;
        }
        vector<int> d(size, -1);
        tail = 0;
        for (int x = 0; x < size; x++)
            if (g[x] == '@') d[x] = 0, q[tail++] = x;
        for (int head = 0; head < tail; head++) {
            int x = q[head];
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (d[y] < 0 && g[y] && g[y] != '#' && (fire[y] < 0 || d[x] + 1 < fire[y]))
                    d[y] = d[x] + 1, q[tail++] = y;
        }
        int best = -1;
        for (int i = tail - 1; i >= 0; i--)
            if (int x = q[i]; !g[x - w] || !g[x - 1] || !g[x + 1] || !g[x + w]) best = d[x] + 1;
        if (best < 0)
            puts("IMPOSSIBLE");
        else
            printf("%d\n", best);
    }
}
