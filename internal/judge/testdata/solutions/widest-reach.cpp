#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

vector<int> relays[10001];
int seenFrom[10001], q[10001], reached[10001];

int main() {
    int n = readInt();
    for (int m = readInt(); m--;) {
        int a = readInt();
        relays[readInt()].push_back(a);
    }
    for (int s = 1; s <= n; s++) {
        int tail = 0;
        seenFrom[s] = s, q[tail++] = s;
        for (int head = 0; head < tail; head++)
            for (int y : relays[q[head]])
                if (seenFrom[y] != s) seenFrom[y] = s, q[tail++] = y;
        reached[s] = tail;
    }
    int most = *max_element(reached, reached + n + 1);
    for (int s = 1; s <= n; s++)
        if (reached[s] == most) printf("%d ", s);
    puts("");
}
