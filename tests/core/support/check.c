#include "check.h"

#include <stdlib.h>

enum { MOST_SCRATCHES = 8192, RUBBISH = 0xA5 };

static char context[256];
static void *scratches[MOST_SCRATCHES];
static int scratch_count;

void trying(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

void check_between(double value, double low, double high, const char *what, const char *file, int line) {
    bool holds = value >= low && value <= high;
    if (!holds || (low != high && getenv("SWARM_SHOW_MEASURES") != NULL))
        print_error("line %d [%s]: %.4g, wanted %.4g to %.4g: %s\n", line, context, value, low, high, what);
    if (!holds)
        _fail(file, line);
}

void *scratch(size_t bytes) {
    void *memory = scratch_count < MOST_SCRATCHES ? malloc(bytes) : NULL;
    if (memory == NULL)
        abort();
    scratches[scratch_count++] = memory;
    return memset(memory, RUBBISH, bytes);
}

int release_all(void **state) {
    (void)state;
    while (scratch_count > 0)
        free(scratches[--scratch_count]);
    context[0] = '\0';
    return 0;
}

int roll(uint32_t *dice, int low, int high) {
    uint32_t mixed = *dice += 0x9E3779B9U;
    mixed = (mixed ^ mixed >> 16) * 0x21F0AAADU;
    mixed = (mixed ^ mixed >> 15) * 0x735A2D97U;
    return (int)(low + (mixed ^ mixed >> 15) % ((int64_t)high - low + 1));
}
