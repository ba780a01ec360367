#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    while (int h = readInt()) {
        int n = readInt(), m = readInt();
        int w = m + 2, layer = w * (n + 2), size = layer * (h + 2);
        vector<signed char> g(size, '#');
        for (int z = 1; z <= h; z++)
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= m; c++) g[z * layer + r * w + c] = readChar();
        int goal = find(g.begin(), g.end(), 'E') - g.begin();
        vector<int> d(size, -1), q(size);
        int tail = 0;
        for (int x = 0; x < size; x++)
            if (g[x] == 'S') d[x] = 0, q[tail++] = x;
        for (int head = 0; head < tail && d[goal] < 0; head++) {
            int x = q[head];
            for (int y : {x - w, x - 1, x + 1, x + w, x - layer, x + layer})
                if (d[y] < 0 && g[y] != '#') d[y] = d[x] + 1, q[tail++] = y;
        }
        if (d[goal] < 0)
            puts("Trapped!");
        else
            printf("Escaped in %d minute(s).\n", d[goal]);
    }
}
