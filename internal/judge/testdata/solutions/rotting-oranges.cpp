#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, 0);
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readInt();
    vector<int> d(size, -1), q(size);
    int tail = 0;
    for (int x = 0; x < size; x++)
        if (g[x] == 2) d[x] = 0, q[tail++] = x;
    for (int head = 0; head < tail; head++) {
        int x = q[head];
        for (int y : {x - w, x - 1, x + 1, x + w})
            if (d[y] < 0 && g[y] == 1) d[y] = d[x] + 1, q[tail++] = y;
    }
    int days = tail ? d[q[tail - 1]] : 0;
    for (int x = 0; x < size; x++)
        if (g[x] == 1 && d[x] < 0) days = -1;
    printf("%d\n", days);
}
