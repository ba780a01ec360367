#include <vector>
#include "read.h"
using namespace std;

bool seen[1501][1501];

int main() {
    int a = readInt(), b = readInt(), total = a + b + readInt();
    if (total % 3) return puts("0"), 0;
    vector<pair<int, int>> q{{a, b}};
    seen[a][b] = true;
    for (size_t head = 0; head < q.size(); head++)
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++) {
                int heap[] = {q[head].first, q[head].second, total - q[head].first - q[head].second};
                if (heap[i] >= heap[j]) continue;
                heap[j] -= heap[i], heap[i] *= 2;
                if (!seen[heap[0]][heap[1]]) seen[heap[0]][heap[1]] = true, q.push_back({heap[0], heap[1]});
            }
    printf("%d\n", seen[total / 3][total / 3]);
}
