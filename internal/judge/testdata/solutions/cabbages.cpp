#include <vector>
#include "read.h"
using namespace std;

int main() {
    for (int cases = readInt(); cases--;) {
        int m = readInt(), n = readInt();
        int w = m + 2, size = w * (n + 2);
        vector<char> g(size);
        for (int k = readInt(); k--;) {
            int c = readInt(), r = readInt();
            g[(r + 1) * w + c + 1] = 1;
        }
        vector<int> q(size), sizes;
        for (int start = 0; start < size; start++) {
            if (!g[start]) continue;
            int tail = 0;
            q[tail++] = start, g[start] = 0;
            for (int head = 0; head < tail; head++) {
                int x = q[head];
                for (int y : {x - w, x - 1, x + 1, x + w})
                    if (g[y]) g[y] = 0, q[tail++] = y;
            }
            sizes.push_back(tail);
        }
        printf("%d\n", (int)sizes.size());
    }
}
