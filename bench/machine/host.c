#include <stdio.h>
#include <time.h>

#include "machine.h"

void machine_write(const char *text, size_t bytes) {
    fwrite(text, 1, bytes, stdout);
}

uint32_t machine_clock(void) {
    return (uint32_t)clock() * (uint32_t)(1000000000 / CLOCKS_PER_SEC);
}
