#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int s = readInt(), t = readInt(), size = 2 * max(s, t) + 2;
    vector<int> d(size, -1), ways(size), q{s};
    d[s] = 0, ways[s] = 1;
    for (int head = 0; q[head] != t; head++) {
        int x = q[head];
        for (int y : {x - 1, x + 1, 2 * x}) {
            if (y < 0 || y >= size) continue;
            if (d[y] < 0) d[y] = d[x] + 1, q.push_back(y);
            if (d[y] == d[x] + 1) ways[y] += ways[x];
        }
    }
    printf("%d\n%d\n", d[t], ways[t]);
}
