#include <vector>
#include "read.h"
using namespace std;

const int W = 102;
char g[W * W];  // 0 once it is reached

int main() {
    int n = readInt(), m = readInt(), hours = 0, meal = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) g[r * W + c] = readChar();
    vector<int> air{W + 1}, eaten;
    for (;; hours++) {
        for (size_t i = 0; i < air.size(); i++)
            for (int d : {-W, -1, 1, W})
                if (int y = air[i] + d; g[y]) (g[y] == '1' ? eaten : air).push_back(y), g[y] = 0;
        if (eaten.empty()) break;
        meal = eaten.size();
        air.swap(eaten), eaten.clear();
    }
    printf("%d\n%d\n", hours, meal);
}
