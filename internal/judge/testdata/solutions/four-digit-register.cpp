#include <algorithm>
#include <string>
#include "read.h"
using namespace std;

int main() {
    static int from[10000], q[10000];
    static char how[10000];
    for (int cases = readInt(); cases--;) {
        int s = readInt(), t = readInt(), tail = 0;
        fill(how, how + 10000, 0);
        q[tail++] = s, how[s] = 1;
        for (int head = 0; !how[t]; head++) {
            int x = q[head];
            int next[] = {2 * x % 10000, (x + 9999) % 10000, x % 1000 * 10 + x / 1000,
                          x % 10 * 1000 + x / 10};
            for (int i = 0; i < 4; i++)
                if (!how[next[i]]) how[next[i]] = "DSLR"[i], from[next[i]] = x, q[tail++] = next[i];
        }
        string moves;
        for (int x = t; x != s; x = from[x]) moves += how[x];
        reverse(moves.begin(), moves.end());
        puts(moves.c_str());
    }
}
