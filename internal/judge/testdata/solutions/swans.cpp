#include <vector>
#include "read.h"
using namespace std;

const int W = 1502;
char g[W * W];
bool seen[W * W];
int water[W * W];

int main() {
    int n = readInt(), m = readInt(), head = 0, tail = 0;
    vector<int> boats;
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + m; x++) {
            g[x] = readChar();
            if (g[x] != 'X') water[tail++] = x;
            if (g[x] == 'L') boats.push_back(x);
        }
    vector<int> today{boats[0]}, tomorrow;
    seen[boats[0]] = true;
    for (int nights = 0;; nights++) {
        for (size_t i = 0; i < today.size(); i++) {
            int x = today[i];
            if (x == boats[1]) return printf("%d\n", nights), 0;
            for (int y : {x - W, x - 1, x + 1, x + W})
                if (g[y] && !seen[y]) seen[y] = true, (g[y] == 'X' ? tomorrow : today).push_back(y);
        }
        today.swap(tomorrow), tomorrow.clear();
        for (int end = tail; head < end; head++)
            for (int d : {-W, -1, 1, W})
                if (int y = water[head] + d; g[y] == 'X') g[y] = '.', water[tail++] = y;
    }
}
