#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> a(n);
    for (int& v : a) v = readInt();
    int amount = readInt();
    vector<int> d(amount + 1, 1 << 30);
    d[0] = 0;
    for (int c : a)
        for (int y = c; y <= amount; y++) d[y] = min(d[y], d[y - c] + 1);
    printf("%d\n", d[amount] < 1 << 30 ? d[amount] : -1);
}
