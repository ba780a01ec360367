#include "read.h"

int n;
bool linked[200][200], seen[200];

void visit(int x) {
    seen[x] = true;
    for (int y = 0; y < n; y++)
        if (linked[x][y] && !seen[y]) visit(y);
}

int main() {
    n = readInt();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) linked[i][j] = readInt();
    int networks = 0;
    for (int x = 0; x < n; x++)
        if (!seen[x]) visit(x), networks++;
    printf("%d\n", networks);
}
