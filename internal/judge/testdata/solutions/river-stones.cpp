#include <algorithm>
#include "read.h"
using namespace std;

bool can[2000][2002];  // whether a jump of this length lands on this stone
int stone[2000];

int main() {
    int n = readInt();
    for (int i = 0; i < n; i++) stone[i] = readInt();
    can[0][0] = true;
    for (int y = 1; y < n; y++)
        for (int x = y - 1; x >= 0 && stone[y] - stone[x] <= x + 1; x--) {
            int k = stone[y] - stone[x];
            can[y][k] = can[x][k - 1] || can[x][k] || can[x][k + 1];
        }
    puts(count(can[n - 1], can[n - 1] + n + 1, true) ? "true" : "false");
}
