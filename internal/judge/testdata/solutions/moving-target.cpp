#include <vector>
#include "read.h"
using namespace std;

bool seen[2][500001];

int main() {
    int s = readInt(), t = readInt();
    vector<int> front{s}, next;
    seen[0][s] = true;
    for (int time = 0; (t += time) <= 500000; time++) {
        if (seen[time % 2][t]) return printf("%d\n", time), 0;
        bool *later = seen[1 - time % 2];
        for (int x : front)
            for (int y : {x - 1, x + 1, 2 * x})
                if (y >= 0 && y <= 500000 && !later[y]) later[y] = true, next.push_back(y);
        front.swap(next), next.clear();
    }
    puts("-1");
}
