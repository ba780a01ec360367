#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

const int W = 1002;
int shape[W * W], q[W * W];  // -1 for a tile that has no shape yet

int main() {
    int n = readInt(), m = readInt(), best = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) shape[r * W + c] = -readInt();
    vector<int> sizes{0};
    for (int s = 0; s < (n + 1) * W; s++) {
        if (shape[s] >= 0) continue;
        int id = sizes.size(), tail = 0;
        shape[s] = id, q[tail++] = s;
        for (int head = 0; head < tail; head++)
            for (int d : {-W, -1, 1, W})
                if (int y = q[head] + d; shape[y] < 0) shape[y] = id, q[tail++] = y;
        sizes.push_back(tail);
    }
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + m; x++) {
            if (shape[x]) continue;
            int beside[] = {shape[x - W], shape[x - 1], shape[x + 1], shape[x + W]}, total = 1;
            for (int i = 0; i < 4; i++)
                if (find(beside, beside + i, beside[i]) == beside + i) total += sizes[beside[i]];
            best = max(best, total);
        }
    printf("%d\n", best);
}
