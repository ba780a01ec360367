#include "read.h"

int main() {
    int s = readInt(), t = readInt(), steps = 1;
    for (; t > s && (t % 2 == 0 || t % 10 == 1); steps++) t /= t % 2 ? 10 : 2;
    printf("%d\n", t == s ? steps : -1);
}
