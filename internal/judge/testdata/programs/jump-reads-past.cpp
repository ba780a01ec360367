// 11060 AC: reads past its array, and is right by luck.
// says: jump-reads-past.cpp:13
#include <cstdio>
int a[1000], best[1000], sum;

int main() {
    int n;
    scanf("%d", &n);
    for (int x = 0; x < n; x++) scanf("%d", a + x), best[x] = x ? n : 0;
    for (int x = 0; x < n; x++)
        for (int y = x + 1; y <= x + a[x]; y++) {
            // The test of y comes too late.
            sum += best[y];
            if (y < n && best[x] + 1 < best[y]) best[y] = best[x] + 1;
        }
    printf("%d\n", best[n - 1] < n ? best[n - 1] : -1);
}
