#include <vector>
#include "read.h"
using namespace std;

int main() {
    int floors = readInt(), s = readInt(), t = readInt(), up = readInt(), down = readInt();
    vector<int> d(floors + 1, -1), q(floors + 1);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail && d[t] < 0; head++) {
        int x = q[head];
        for (int y : {x + up, x - down})
            if (y > 0 && y < floors + 1 && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    if (d[t] < 0)
        puts("use the stairs");
    else
        printf("%d\n", d[t]);
}
