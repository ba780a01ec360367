#include <algorithm>
#include "read.h"
using namespace std;

const int W = 102;
bool inside[W * W];
int owner[W * W], d[W * W], q[W * W], tail;  // the owner is -1 for land that has no number yet

void claim(int x, int island) {
    owner[x] = island, q[tail++] = x;
    for (int step : {-W, -1, 1, W})
        if (owner[x + step] < 0) claim(x + step, island);
}

int main() {
    int n = readInt(), best = W * W;
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + n; x++) owner[x] = -readInt(), inside[x] = true;
    for (int x = 0; x < W * W; x++)
        if (owner[x] < 0) claim(x, x);
    for (int head = 0; head < tail; head++)
        for (int step : {-W, -1, 1, W}) {
            int x = q[head], y = x + step;
            if (!inside[y]) continue;
            if (!owner[y]) owner[y] = owner[x], d[y] = d[x] + 1, q[tail++] = y;
            if (owner[y] != owner[x]) best = min(best, d[x] + d[y]);
        }
    printf("%d\n", best);
}
