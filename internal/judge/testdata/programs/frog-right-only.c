// 1326 WA on 2/1 1/2 1: jumps right only.
// says: without the move `left`
#include <stdio.h>

int stone[10001], jumps[10001], queue[10001];

int main(void) {
    int n, start, goal, head = 0, tail = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) scanf("%d", &stone[i]), jumps[i] = -1;
    scanf("%d %d", &start, &goal);
    jumps[start] = 0, queue[tail++] = start;
    while (head < tail) {
        int x = queue[head++];
        for (int y = x; y <= n; y += stone[x])
            if (jumps[y] < 0) jumps[y] = jumps[x] + 1, queue[tail++] = y;
    }
    printf("%d\n", jumps[goal]);
}
