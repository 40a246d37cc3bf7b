/* A canvas's RGBA pixels: drawn directly, or band by band in a panel's own format as a board does. */
#ifndef WEB_SCREEN_H
#define WEB_SCREEN_H

#include "swarmface.h"

typedef struct {
    /* element/engine.ts reads these as seven 32-bit words. */
    uint32_t *rgba;
    int32_t left, top, right, bottom; /* px; what the last frame changed, the far edges excluded */
    int32_t sent_bytes, windows;      /* what a board would have sent to its panel for that frame */

    int width, height;
    swarm_format format; /* SWARM_RGBA8888, SWARM_RGB565_LE or SWARM_MONO1 */
} screen;

size_t screen_memory_needed(const swarm_config *config);

/* `memory` is aligned to 4 bytes. */
void screen_init(screen *shown, const swarm_config *config, void *memory);

void screen_draw(screen *shown, swarm *face);

#endif
