#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, 'X');
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
    int goal = find(g.begin(), g.end(), 'D') - g.begin();
    vector<int> water(size, -1), q(size);
    int tail = 0;
    for (int x = 0; x < size; x++)
        if (g[x] == '*') water[x] = 0, q[tail++] = x;
    for (int head = 0; head < tail; head++) {
        int x = q[head];
        for (int y : {x - w, x - 1, x + 1, x + w})
            if (water[y] < 0 && g[y] != 'X' && g[y] != 'D') water[y] = water[x] + 1, q[tail++] = y;
    }
    vector<int> d(size, -1);
    tail = 0;
    for (int x = 0; x < size; x++)
        if (g[x] == 'S') d[x] = 0, q[tail++] = x;
    for (int head = 0; head < tail; head++) {
        int x = q[head];
        for (int y : {x - w, x - 1, x + 1, x + w})
            if (d[y] < 0 && g[y] != 'X' && (water[y] < 0 || d[x] + 1 < water[y]))
                d[y] = d[x] + 1, q[tail++] = y;
    }
    if (d[goal] < 0)
        puts("KAKTUS");
    else
        printf("%d\n", d[goal]);
}
