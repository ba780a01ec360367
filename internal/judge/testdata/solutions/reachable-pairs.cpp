#include <bitset>
#include "read.h"
using namespace std;

bitset<101> reach[101];

int main() {
    int n = readInt();
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) reach[i][j] = readInt();
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            if (reach[i][k]) reach[i] |= reach[k];
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) putchar('0' + reach[i][j]), putchar(j < n ? ' ' : '\n');
}
