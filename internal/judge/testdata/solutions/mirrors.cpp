#include <algorithm>
#include <deque>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int m = readInt(), n = readInt();
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, '*');
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
    int start = find(g.begin(), g.end(), 'C') - g.begin();
    vector<int> d(4 * size, 1 << 30);
    deque<int> q;
    int steps[] = {1, w, -1, -w};
    for (int k = 0; k < 4; k++) d[4 * start + k] = 0, q.push_back(4 * start + k);
    for (;;) {
        int node = q.front(), x = node / 4;
        q.pop_front();
        if (g[x] == 'C' && x != start) return printf("%d\n", d[node]), 0;
        for (int k = 0; k < 4; k++) {
            int next = 4 * (x + steps[k]) + k, turn = k != node % 4;
            if (g[next / 4] == '*' || d[node] + turn >= d[next]) continue;
            d[next] = d[node] + turn;
            if (turn)
                q.push_back(next);
            else
                q.push_front(next);
        }
    }
}
