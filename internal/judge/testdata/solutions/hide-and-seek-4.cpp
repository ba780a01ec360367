#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int s = readInt(), t = readInt(), size = 2 * max(s, t) + 2;
    vector<int> from(size);
    vector<int> d(size, -1), q(size);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x - 1, x + 1, 2 * x})
            if (y >= 0 && y < size && d[y] < 0) d[y] = d[x] + 1, from[y] = x, q[tail++] = y;
    }
    vector<int> route{t};
    while (route.back() != s) route.push_back(from[route.back()]);
    printf("%d\n", d[t]);
    for (int i = d[t]; i >= 0; i--) printf("%d ", route[i]);
}
