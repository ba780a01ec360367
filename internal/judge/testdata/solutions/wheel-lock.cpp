#include <algorithm>
#include "read.h"
using namespace std;

int d[10000], q[10000];

int main() {
    fill(d, d + 10000, -1);
    for (int n = readInt(); n--;) d[readInt()] = -2;
    int goal = readInt(), tail = 0;
    if (d[0] == -1) d[0] = 0, q[tail++] = 0;
    for (int head = 0; head < tail && d[goal] < 0; head++) {
        int x = q[head];
        for (int unit = 1; unit < 10000; unit *= 10)
            for (int turn : {1, 9}) {
                int digit = x / unit % 10, y = x + ((digit + turn) % 10 - digit) * unit;
                if (d[y] == -1) d[y] = d[x] + 1, q[tail++] = y;
            }
    }
    printf("%d\n", max(d[goal], -1));
}
