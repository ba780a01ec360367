#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt(), w = m + 2;
    vector<int> d((n + 2) * w), q;
    for (int r = 1; r <= n; r++)
        for (int x = r * w + 1; x <= r * w + m; x++)
            if (!(d[x] = -readInt())) q.push_back(x);
    for (size_t head = 0; head < q.size(); head++)
        for (int step : {-w, -1, 1, w})
            if (int y = q[head] + step; d[y] < 0) d[y] = d[q[head]] + 1, q.push_back(y);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) printf("%d%c", d[r * w + c], c < m ? ' ' : '\n');
}
