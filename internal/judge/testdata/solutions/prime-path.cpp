#include <vector>
#include "read.h"
using namespace std;

int main() {
    static bool composite[10000];
    for (int i = 2; i < 100; i++)
        for (int j = i * i; j < 10000; j += i) composite[j] = true;
    for (int cases = readInt(); cases--;) {
        int s = readInt(), t = readInt();
        vector<int> d(10000, -1), q{s};
        d[s] = 0;
        for (size_t head = 0; head < q.size() && d[t] < 0; head++)
            for (int unit = 1, x = q[head]; unit < 10000; unit *= 10)
                for (int digit = 0; digit < 10; digit++) {
                    int y = x + (digit - x / unit % 10) * unit;
                    if (y >= 1000 && !composite[y] && d[y] < 0) d[y] = d[x] + 1, q.push_back(y);
                }
        if (d[t] < 0)
            puts("Impossible");
        else
            printf("%d\n", d[t]);
    }
}
