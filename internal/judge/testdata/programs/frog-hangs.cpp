// 1326 TLE on 3/2 1 2/1 2: its loop advances only past unvisited stones.
#include <iostream>
#include <queue>
#include <vector>

int main() {
    int n, start, goal;
    std::cin >> n;
    std::vector<int> stone(n + 1);
    std::vector<long long> jumps(n + 1, -1);
    for (int i = 1; i <= n; i++) std::cin >> stone[i];
    std::cin >> start >> goal;
    std::queue<int> queue({start});
    jumps[start] = 0;
    while (!queue.empty() && jumps[goal] < 0) {
        int x = queue.front();
        queue.pop();
        for (int step : {stone[x], -stone[x]}) {
            for (volatile int y = x + step; 1 <= y && y <= n;) {
                if (jumps[y] >= 0) continue;
                jumps[y] = jumps[x] + 1;
                queue.push(int(y));
                y = y + step;
            }
        }
    }
    std::cout << jumps[goal] << '\n';
}
