// Reads the arguments of a function in C, and writes its results; see function.h.
#include "function.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INT, LONG, BOOL, CHAR, STRING };

static FILE* results;
static char** expected;

static int peek(void) { return ungetc(getchar(), stdin); }

// Moves past the gaps between values, and returns the next character.
static int skip(void) {
    while (peek() == ',' || peek() == '\n' || peek() == '\r') getchar();
    return peek();
}

// Makes room for element number count of an array, whose room doubles at each power of two.
static void* grown(void* array, int count, size_t width) {
    return count & (count - 1) ? array : realloc(array, (count ? 2 * count : 1) * width);
}

static struct hop_value read_string(void) {
    struct hop_value string = {0};
    skip();
    getchar();
    for (;; string.size++) {
        int c = getchar();
        char* text = string.data = grown(string.data, string.size, 1);
        if (c == '"' || c == EOF) {
            text[string.size] = 0;
            string.number = text[0];
            return string;
        }
        text[string.size] = (char)(c == '\\' ? getchar() : c);
    }
}

static struct hop_value read_list(int scalar, int depth) {
    const int holds_pointers = depth > 1 || scalar == STRING;
    const size_t width = holds_pointers ? sizeof(void*) : scalar == INT ? sizeof(int) : scalar == LONG ? 8 : 1;
    struct hop_value list = {.sizes = calloc(1, sizeof(int))};
    skip();
    getchar();
    for (; skip() != ']' && peek() != EOF; list.size++) {
        struct hop_value element = hop_read(scalar, depth - 1);
        list.data = grown(list.data, list.size, width);
        list.sizes = grown(list.sizes, list.size, sizeof(int));
        list.sizes[list.size] = element.size;
        if (holds_pointers) ((void**)list.data)[list.size] = element.data;
        else if (scalar == INT) ((int*)list.data)[list.size] = (int)element.number;
        else if (scalar == LONG) ((long long*)list.data)[list.size] = element.number;
        else ((char*)list.data)[list.size] = (char)element.number;
    }
    getchar();
    // With no room to spare, the sanitizer sees a read past the end.
    list.data = realloc(list.data, list.size ? list.size * width : 1);
    return list;
}

struct hop_value hop_read(int scalar, int depth) {
    struct hop_value value = {0};
    if (skip() == '"') return read_string();
    if (depth > 0) return read_list(scalar, depth);
    if (scanf("%lld", &value.number) != 1) exit(1);
    return value;
}

static void write_single(const void* at, int scalar, int width) {
    if (scalar == STRING) {
        fputs(*(char* const*)at, results);
        return;
    }
    long long number = width == 8 ? *(const long long*)at : width == 4 ? *(const int*)at :
        width == 2 ? *(const short*)at : *(const char*)at;
    if (scalar == BOOL) fputs(number ? "true" : "false", results);
    else fprintf(results, "%lld", number);
}

static void write_list(const char* elements, int size, int scalar, int width) {
    if (*expected) size = atoi(*expected++);
    for (int i = 0; elements && i < size; i++) {
        if (i > 0) fputc('\x1f', results);
        write_single(elements + (size_t)i * width, scalar, width);
    }
    fputc('\n', results);
}

void hop_write(struct hop_value result, int scalar, int depth, int width) {
    if (depth == 0) {
        write_single(result.data, scalar, width);
        fputc('\n', results);
    } else if (depth == 1) {
        write_list(*(char**)result.data, result.size, scalar, width);
    } else {
        char** rows = *(char***)result.data;
        for (int i = 0; rows && (i < result.size || *expected); i++) {
            write_list(rows[i], result.sizes ? result.sizes[i] : 0, scalar, width);
        }
    }
}

void hop_begin(char** lengths) {
    expected = lengths;
    results = fopen("hop.results", "wb");
    hop_read(INT, 0);
}

int hop_more(void) { return skip() != EOF; }

int hop_end(void) { return fclose(results); }
