/* All that the benchmark's programs need from the machine under them: the host, or a bare emulated processor. */
#ifndef BENCH_MACHINE_H
#define BENCH_MACHINE_H

#include <stddef.h>
#include <stdint.h>

void machine_write(const char *text, size_t bytes);

/* Instructions on an emulated processor; nanoseconds of processor time on the host. Wraps. */
uint32_t machine_clock(void);

/* Emulated processors only: ends the emulator with this exit status. */
void machine_exit(int status);

/* Writes a line of a label and decimal numbers. */
void print_line(const char *label, const uint32_t *numbers, size_t count);

#define PRINT(label, ...) \
    print_line(label, (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

#endif
