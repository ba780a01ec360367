// 1463 RE on 1: leaves its exit status to chance.
// says: `void main`
#include <stdio.h>
int least(int a, int b) { return a < b ? a : b; }
int steps(int n) { return n < 4 ? n > 1 : 1 + least(steps(n / 2) + n % 2, steps(n / 3) + n % 3); }
void main() {
    int n;
    scanf("%d", &n);
    printf("%d\n", steps(n));
}
