/* What both emulated processors share: the run of main on a painted stack, and word-wide block functions like those
 * in the ESP32's ROM. The C library's own are built for size and go byte by byte. */
#include "machine.h"

enum { STACK_WORDS = 16 * 1024, UNPAINTED_WORDS = 32, PAINT = 0x5AC3A53C };

typedef uint32_t __attribute__((may_alias)) word;

extern uint32_t stack_top[];
int main(void);
void machine_run(void);

void machine_run(void) {
    volatile uint32_t *bottom = (uint32_t *)((uintptr_t)stack_top - sizeof(uint32_t) * STACK_WORDS);
    for (int i = 0; i < STACK_WORDS - UNPAINTED_WORDS; i++)
        bottom[i] = PAINT;
    int status = main();
    uint32_t untouched = 0;
    while (bottom[untouched] == PAINT)
        untouched++;
    PRINT("stack", (STACK_WORDS - untouched) * sizeof(uint32_t));
    machine_exit(status);
}

void *memset(void *memory, int value, size_t bytes) {
    uint8_t *to = memory;
    for (; bytes > 0 && (uintptr_t)to % 4 != 0; bytes--)
        *to++ = (uint8_t)value;
    word fill = (uint8_t)value * 0x01010101U;
    for (const uint8_t *end = to + bytes / 16 * 16; to != end; to += 16) {
        word *words = (word *)to;
        words[0] = words[1] = words[2] = words[3] = fill;
    }
    for (bytes %= 16; bytes >= 4; bytes -= 4, to += 4)
        *(word *)to = fill;
    while (bytes-- > 0)
        *to++ = (uint8_t)value;
    return memory;
}

/* Goes upwards, so memmove can use it too. */
static void *copy(void *memory, const uint8_t *from, size_t bytes) {
    uint8_t *to = memory;
    if (((uintptr_t)to ^ (uintptr_t)from) % 4 == 0) {
        for (; bytes > 0 && (uintptr_t)to % 4 != 0; bytes--)
            *to++ = *from++;
        for (; bytes >= 4; bytes -= 4, to += 4, from += 4)
            *(word *)to = *(const word *)from;
    }
    while (bytes-- > 0)
        *to++ = *from++;
    return memory;
}

void *memcpy(void *to, const void *from, size_t bytes) {
    return copy(to, from, bytes);
}

void *memmove(void *to, const void *from, size_t bytes) {
    if ((uintptr_t)to <= (uintptr_t)from)
        return copy(to, from, bytes);
    while (bytes-- > 0)
        ((uint8_t *)to)[bytes] = ((const uint8_t *)from)[bytes];
    return to;
}
