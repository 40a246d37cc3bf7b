/* Runs the benchmark's scripted replay in a browser. */
#include "../wasm/export.h"
#include "bench/machine/machine.h"

IMPORT("write") void host_write(const char *text, size_t bytes);

int main(void);

void machine_write(const char *text, size_t bytes) {
    host_write(text, bytes);
}

uint32_t machine_clock(void) {
    return 0;
}

EXPORT("run") int run(void) {
    return main();
}
