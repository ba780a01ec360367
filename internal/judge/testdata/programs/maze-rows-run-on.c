// maze WA on 2 3/111/001: lets the end of a row run into the next.
// says: running into the next
#include <stdio.h>
char g[10001];
int dist[10000], queue[10000];

int main(void) {
    int n, m, tail = 1;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", g + r * m);
    dist[0] = 1;
    for (int head = 0; head < tail; head++) {
        int x = queue[head], next[] = {x - m, x - 1, x + 1, x + m};
        for (int k = 0; k < 4; k++) {
            int y = next[k];
            if (y >= 0 && y < n * m && g[y] == '1' && !dist[y]) dist[y] = dist[x] + 1, queue[tail++] = y;
        }
    }
    printf("%d\n", dist[n * m - 1]);
    return 0;
}
