#include <vector>
#include "read.h"
using namespace std;

int main() {
    int links = readInt(), t = 100;
    links += readInt();
    vector<int> to(107);
    for (int i = 0; i < 107; i++) to[i] = i;
    while (links--) {
        int u = readInt();
        to[u] = readInt();
    }
    vector<int> d(t + 1, -1), q(t + 1);
    int tail = 0;
    q[tail++] = 1;
    d[1] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {to[x + 1], to[x + 2], to[x + 3], to[x + 4], to[x + 5], to[x + 6]})
            if (y >= 0 && y < t + 1 && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    printf("%d\n", d[t]);
}
