#include "read.h"

int parent[101], above[101];  // 1 + the steps up from s

int main() {
    readInt();
    int s = readInt(), t = readInt();
    for (int m = readInt(); m--;) {
        int p = readInt();
        parent[readInt()] = p;
    }
    for (int steps = 1; s; s = parent[s]) above[s] = steps++;
    for (int steps = 0; t; t = parent[t], steps++)
        if (above[t]) return printf("%d\n", steps + above[t] - 1), 0;
    puts("-1");
}
