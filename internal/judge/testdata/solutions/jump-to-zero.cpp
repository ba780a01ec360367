#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> a(n);
    for (int& v : a) v = readInt();
    int s = readInt();
    vector<int> d(n, -1), q(n);
    int tail = 0;
    q[tail++] = s;
    d[s] = 0;
    for (int head = 0; head < tail; head++) {
        int x = q[head];
        for (int y : {x + a[x], x - a[x]})
            if (y >= 0 && y < n && d[y] < 0) d[y] = d[x] + 1, q[tail++] = y;
    }
    bool found = false;
    for (int i = 0; i < tail; i++) found |= a[q[i]] == 0;
    puts(found ? "true" : "false");
}
