// 1326 by the textbook search, which marks on push and stops on seeing the goal.
#include <vector>

#include "read.h"

int main() {
    int n = readInt();
    std::vector<int> stride(n), jumps(n, -1), queue;
    for (int& d : stride) d = readInt();
    int start = readInt() - 1, goal = readInt() - 1;
    queue.reserve(n);
    queue.push_back(start), jumps[start] = 0;
    for (size_t head = 0; head < queue.size() && jumps[goal] < 0; head++) {
        int x = queue[head], d = stride[x], next = jumps[x] + 1;
        for (int y = x + d; y < n; y += d)
            if (jumps[y] < 0) jumps[y] = next, queue.push_back(y);
        for (int y = x - d; y >= 0; y -= d)
            if (jumps[y] < 0) jumps[y] = next, queue.push_back(y);
    }
    printf("%d\n", jumps[goal]);
}
