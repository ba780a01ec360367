#include <cstdlib>
#include "read.h"
using namespace std;

int a[5000];
bool reached[5000] = {true};

int main() {
    int n = readInt(), most = readInt();
    for (int i = 0; i < n; i++) a[i] = readInt();
    for (int x = 0; x < n; x++)
        if (reached[x])
            for (int y = x + 1; y < n && y - x <= most; y++)
                if ((y - x) * (1 + abs(a[x] - a[y])) <= most) reached[y] = true;
    puts(reached[n - 1] ? "YES" : "NO");
}
