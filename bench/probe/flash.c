/* Prints "flash BYTES UNORDERED_BYTES" for each frame: how much of the face it read, in whole cache lines, and how
 * much of that was not read in address order. The core is compiled to call __asan_load* before every read, and its
 * block copies are wrapped by the linker. */
#include <stdbool.h>
#include <string.h>

#include "../machine/machine.h"
#include "probe.h"
#include "swarmface.h"

enum { LINE_BYTES = 32, MAX_LINES = 64 * 1024 / LINE_BYTES };

static struct { uint32_t first, last; /* which reads of this frame; 0 for none */ } lines[MAX_LINES + 2];
static uint32_t reads;

static void note_read(const void *address, size_t bytes) {
    size_t offset = (uintptr_t)address - (uintptr_t)swarm_face_nova.data;
    if (offset >= swarm_face_nova.bytes || bytes == 0)
        return;
    for (size_t line = offset / LINE_BYTES; line <= (offset + bytes - 1) / LINE_BYTES && line < MAX_LINES; line++) {
        lines[line].last = ++reads;
        if (lines[line].first == 0)
            lines[line].first = reads;
    }
}

/* In order means reached from the line before, and left for good before the line after next is reached. */
static bool is_in_order(size_t line) {
    bool follows = line > 0 && lines[line - 1].first != 0 && lines[line - 1].first < lines[line].first;
    return follows && lines[line].last < lines[line + 2].first;
}

void probe_frame_begin(void) {
    memset(lines, 0, sizeof lines);
    reads = 0;
}

void probe_frame_end(void) {
    uint32_t touched = 0, unordered = 0;
    for (size_t line = 0; line < MAX_LINES; line++) {
        touched += lines[line].first != 0;
        unordered += lines[line].first != 0 && !is_in_order(line);
    }
    PRINT("flash", touched * LINE_BYTES, unordered * LINE_BYTES);
}

void probe_scene_end(void) {}

#define HOOKS(bytes)                                   \
    void __asan_load##bytes##_noabort(void *address) { \
        note_read(address, bytes);                     \
    }
HOOKS(1)
HOOKS(2)
HOOKS(4)
HOOKS(8)
HOOKS(16)

void __asan_loadN_noabort(void *address, long bytes) {
    note_read(address, (size_t)bytes);
}

void *__wrap_memcpy(void *to, const void *from, size_t bytes) {
    note_read(from, bytes);
    return memmove(to, from, bytes);
}
