#include <algorithm>
#include "read.h"
using namespace std;

char g[8][8];
bool seen[9][8][8];

bool isFree(int r, int c, int turn) { return r < turn || g[r - turn][c] == '.'; }

// After eight turns no wall is left.
bool survives(int r, int c, int turn) {
    if (turn == 8) return true;
    if (seen[turn][r][c]) return false;
    seen[turn][r][c] = true;
    for (int u = max(r - 1, 0); u <= min(r + 1, 7); u++)
        for (int v = max(c - 1, 0); v <= min(c + 1, 7); v++)
            if (isFree(u, v, turn) && isFree(u, v, turn + 1) && survives(u, v, turn + 1)) return true;
    return false;
}

int main() {
    for (auto &row : g)
        for (char &c : row) c = readChar();
    printf("%d\n", survives(7, 0, 0));
}
