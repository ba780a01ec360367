#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int s = readInt(), t = readInt(), size = 2 * max(s, t) + 2;
    vector<int> d(size, -1), q(size);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x - 1, x + 1, 2 * x})
            if (y >= 0 && y < size && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    printf("%d\n", d[t]);
}
