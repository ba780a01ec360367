// The usual fast input of competitive programming: fread and a byte loop.
#include <cstdio>

static char buffer[1 << 16];
static size_t at, filled;

static inline int nextByte() {
    if (at == filled) {
        at = 0, filled = fread(buffer, 1, sizeof buffer, stdin);
        if (filled == 0) return EOF;
    }
    return buffer[at++];
}

static inline int readInt() {
    int c = nextByte(), value = 0;
    while (c != EOF && c < '0') c = nextByte();
    for (; c >= '0'; c = nextByte()) value = value * 10 + (c - '0');
    return value;
}

static inline long long readLong() {
    int c = nextByte();
    while (c != EOF && c < '-') c = nextByte();
    bool negative = c == '-';
    if (negative) c = nextByte();
    long long value = 0;
    for (; c >= '0'; c = nextByte()) value = value * 10 + (c - '0');
    return negative ? -value : value;
}

static inline char readChar() {
    int c = nextByte();
    while (c != EOF && c <= ' ') c = nextByte();
    return c;
}
