/* A profile: prints "sample OFFSET COUNT" for each address that the emulated timer interrupted. */
#include "../machine/machine.h"
#include "probe.h"

enum { CODE_BYTES = 256 * 1024 };

void sampler_on(uint32_t *counts);
void sampler_off(void);

static uint32_t counts[CODE_BYTES];

void probe_frame_begin(void) {
    sampler_on(counts);
}

void probe_frame_end(void) {
    sampler_off();
}

void probe_scene_end(void) {
    for (uint32_t offset = 0; offset < CODE_BYTES; offset++) {
        if (counts[offset] > 0)
            PRINT("sample", offset, counts[offset]);
        counts[offset] = 0;
    }
}
