/* printf is not used because its stack would hide the engine's. */
#include <string.h>

#include "machine.h"

void print_line(const char *label, const uint32_t *numbers, size_t count) {
    machine_write(label, strlen(label));
    for (size_t i = 0; i < count; i++) {
        char text[11];
        char *start = text + sizeof text;
        uint32_t rest = numbers[i];
        do {
            *--start = (char)('0' + rest % 10);
            rest /= 10;
        } while (rest > 0);
        *--start = ' ';
        machine_write(start, (size_t)(text + sizeof text - start));
    }
    machine_write("\n", 1);
}
