// What the main program of a function in C calls; see function.go and c.go. It includes nothing, since a
// function from Programmers must include for itself.

// A single value, or a list with its size, or a grid with the size of each row too.
struct hop_value {
    long long number;
    void* data;
    int size;
    int* sizes;
};

// lengths are those of the right lists or rows, for a function that does not give its own. Otherwise there are none.
void hop_begin(char** lengths);
int hop_more(void);
// scalar and depth are those of a signature.Type.
struct hop_value hop_read(int scalar, int depth);
// The data of result points at what the function returned, whose single values have width bytes.
void hop_write(struct hop_value result, int scalar, int depth, int width);
int hop_end(void);
