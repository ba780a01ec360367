#include <vector>
#include "read.h"
using namespace std;

int main() {
    int t = readInt(), s = readInt(), n = readInt();
    vector<int> d(t + 1, -1), q(t + 1);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x + n, 2 * x, 3 * x})
            if (y >= 0 && y < t + 1 && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    printf("%d\n", d[t]);
}
