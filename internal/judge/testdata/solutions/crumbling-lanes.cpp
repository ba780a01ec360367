#include <array>
#include <vector>
#include "read.h"
using namespace std;

bool firm[2][100000];

int main() {
    int n = readInt(), k = readInt();
    for (auto &lane : firm)
        for (int i = 0; i < n; i++) lane[i] = readChar() == '1';
    vector<array<int, 3>> q{{0, 0, 0}};
    for (size_t head = 0; head < q.size(); head++) {
        auto [side, x, time] = q[head];
        if (x + k >= n) return puts("1"), 0;
        for (auto [lane, y] : {pair{side, x + 1}, {side, x - 1}, {1 - side, x + k}})
            if (y > time && firm[lane][y]) firm[lane][y] = false, q.push_back({lane, y, time + 1});
    }
    puts("0");
}
