#include "fill.h"

SWARM_HOT void swarm_fill(uint8_t *from, uint8_t *to, uint32_t value) {
    if (SWARM_RARELY((((uintptr_t)from | (uintptr_t)to) & 3U) != 0)) {
        const uint8_t *bytes = (const uint8_t *)&value;
        for (; from < to && ((uintptr_t)from & 3U) != 0; from++)
            *from = bytes[(uintptr_t)from & 3U];
        for (; from < to && ((uintptr_t)to & 3U) != 0; to--)
            to[-1] = bytes[(uintptr_t)(to - 1) & 3U];
    }
    size_t count = (size_t)(to - from) / 4;
    swarm_word *word = (swarm_word *)(void *)from;
    for (swarm_word *end = word + (count & ~(size_t)7); word != end; word += 8)
        word[0] = word[1] = word[2] = word[3] = word[4] = word[5] = word[6] = word[7] = value;
    if ((count & 4U) != 0) {
        word[0] = word[1] = word[2] = word[3] = value;
        word += 4;
    }
    if ((count & 2U) != 0) {
        word[0] = word[1] = value;
        word += 2;
    }
    if ((count & 1U) != 0)
        word[0] = value;
}
