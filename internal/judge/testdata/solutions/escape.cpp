#include <vector>
#include "read.h"
using namespace std;

int pressB(int x) {
    if (x == 0 || 2 * x > 99999) return -1;
    int unit = 1;
    while (unit * 10 <= 2 * x) unit *= 10;
    return 2 * x - unit;
}

int main() {
    int s = readInt(), presses = readInt(), t = readInt();
    vector<int> d(100000, -1), q(100000);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x + 1, pressB(x)})
            if (y >= 0 && y < 100000 && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    if (d[t] < 0 || d[t] > presses)
        puts("ANG");
    else
        printf("%d\n", d[t]);
}
