// 1326 MLE: marks a stone when it leaves the queue, so the queue fills with copies.
#include <cstdio>
#include <queue>

int stone[10001];
bool visited[10001];

int main() {
    int n, start, goal;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &stone[i]);
    scanf("%d %d", &start, &goal);
    std::queue<std::pair<long long, long long>> queue;
    for (queue.push({start, 0}); !queue.empty(); queue.pop()) {
        auto [x, jumps] = queue.front();
        if (x == goal) return printf("%lld\n", jumps), 0;
        visited[x] = true;
        for (int y = (x - 1) % stone[x] + 1; y <= n; y += stone[x])
            if (!visited[y]) queue.push({y, jumps + 1});
    }
    puts("-1");
}
