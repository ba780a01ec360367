#include <algorithm>
#include <string>
#include <vector>
#include "read.h"
using namespace std;

const int W = 1002;
int room[W * W], q[W * W];  // -1 for floor that has no room yet

int main() {
    int n = readInt(), m = readInt();
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) room[r * W + c] = -(readChar() == '0');
    vector<int> sizes{0};
    for (int s = 0; s < (n + 1) * W; s++) {
        if (room[s] >= 0) continue;
        int id = sizes.size(), tail = 0;
        room[s] = id, q[tail++] = s;
        for (int head = 0; head < tail; head++)
            for (int d : {-W, -1, 1, W})
                if (int y = q[head] + d; room[y] < 0) room[y] = id, q[tail++] = y;
        sizes.push_back(tail);
    }
    for (int r = 1; r <= n; r++) {
        string line(m, '0');
        for (int c = 0; c < m; c++) {
            int x = r * W + c + 1;
            if (room[x]) continue;
            int beside[] = {room[x - W], room[x - 1], room[x + 1], room[x + W]}, total = 1;
            for (int i = 0; i < 4; i++)
                if (find(beside, beside + i, beside[i]) == beside + i) total += sizes[beside[i]];
            line[c] += total % 10;
        }
        puts(line.c_str());
    }
}
