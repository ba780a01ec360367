// 13549 AC: marking on push is unsound in general, but right here in this order.
#include <cstdio>
#include <deque>
#include <vector>

int main() {
    int start, goal;
    scanf("%d %d", &start, &goal);
    std::vector<int> seconds(200000, -1);
    std::deque<int> cells{start};
    seconds[start] = 0;
    while (seconds[goal] < 0) {
        int x = cells.front();
        cells.pop_front();
        if (2 * x < 200000 && seconds[2 * x] < 0) seconds[2 * x] = seconds[x], cells.push_front(2 * x);
        for (int y : {x - 1, x + 1})
            if (0 <= y && y < 200000 && seconds[y] < 0) seconds[y] = seconds[x] + 1, cells.push_back(y);
    }
    printf("%d\n", seconds[goal]);
}
