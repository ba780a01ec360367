#include <algorithm>
#include <deque>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int s = readInt(), t = readInt(), size = 2 * max(s, t) + 2;
    vector<int> d(size, 1 << 30);
    deque<int> q{s};
    d[s] = 0;
    while (q.front() != t) {
        int x = q.front();
        q.pop_front();
        if (2 * x < size && d[x] < d[2 * x]) d[2 * x] = d[x], q.push_front(2 * x);
        for (int y : {x - 1, x + 1})
            if (y >= 0 && y < size && d[x] + 1 < d[y]) d[y] = d[x] + 1, q.push_back(y);
    }
    printf("%d\n", d[t]);
}
