#include <algorithm>
#include <array>
#include <vector>
#include "read.h"
using namespace std;

bool seen[201][201];

int main() {
    int size[3];
    for (int &s : size) s = readInt();
    vector<array<int, 3>> q{{0, 0, size[2]}};
    seen[0][0] = true;
    for (size_t head = 0; head < q.size(); head++)
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++) {
                auto jugs = q[head];
                int poured = min(jugs[from], size[to] - jugs[to]);
                jugs[from] -= poured, jugs[to] += poured;
                if (!seen[jugs[0]][jugs[1]]) seen[jugs[0]][jugs[1]] = true, q.push_back(jugs);
            }
    for (int c = 0; c <= size[2]; c++)
        if (seen[0][size[2] - c]) printf("%d ", c);
    puts("");
}
