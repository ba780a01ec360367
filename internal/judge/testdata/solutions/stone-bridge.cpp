#include <vector>
#include "read.h"
using namespace std;

int main() {
    int a = readInt(), b = readInt(), s = readInt(), t = readInt();
    vector<int> d(100001, -1), q(100001);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x - 1, x + 1, x - a, x + a, x - b, x + b, a * x, b * x})
            if (y >= 0 && y < 100001 && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    printf("%d\n", d[t]);
}
