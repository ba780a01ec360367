#include <algorithm>
#include <string>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> s(n), d(n, 1 << 30);
    for (int& c : s) c = string("BOJ").find(readChar());
    d[0] = 0;
    for (int x = 0; x < n; x++)
        for (int y = x + 1; y < n; y++)
            if (s[y] == (s[x] + 1) % 3) d[y] = min(d[y], d[x] + (y - x) * (y - x));
    printf("%d\n", d[n - 1] < 1 << 30 ? d[n - 1] : -1);
}
