#include "read.h"

int n, m;
bool wax[102][102], seen[102][102];

int blow(int r, int c) {
    if (r < 0 || r > n + 1 || c < 0 || c > m + 1 || seen[r][c]) return 0;
    if (wax[r][c]) return 1;
    seen[r][c] = true;
    int slant = c + 2 * (r % 2) - 1;
    return blow(r, c - 1) + blow(r, c + 1) + blow(r - 1, c) + blow(r + 1, c) + blow(r - 1, slant) + blow(r + 1, slant);
}

int main() {
    m = readInt(), n = readInt();
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) wax[r][c] = readInt();
    printf("%d\n", blow(0, 0));
}
