#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

const int W = 102;
int food[W * W];

int harvest(int x) {
    int here = food[x];
    if (!here) return 0;
    food[x] = 0;
    return here + harvest(x - W) + harvest(x - 1) + harvest(x + 1) + harvest(x + W);
}

int main() {
    int n = readInt(), m = readInt();
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (char cell = readChar(); cell != 'X') food[r * W + c] = cell - '0';
    vector<int> totals;
    for (int x = 0; x < W * W; x++)
        if (food[x]) totals.push_back(harvest(x));
    sort(totals.begin(), totals.end());
    if (totals.empty()) totals.push_back(-1);
    for (int total : totals) printf("%d ", total);
    puts("");
}
