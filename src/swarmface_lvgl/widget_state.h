/* What a widget keeps, and where its memory comes from. */
#ifndef SWARM_WIDGET_STATE_H
#define SWARM_WIDGET_STATE_H

#include <stdlib.h>
#include <string.h>

#include "../swarmface_text.h"
#include "lvgl.h"

#ifdef ESP_PLATFORM
#include "esp_heap_caps.h"
#endif

typedef struct {
    swarm *face;
    int32_t width, height; /* px */
    bool is_clear;
    lv_timer_t *timer;

    swarm_blocks blocks; /* empty if the face's memory is the program's */
    void *band_memory, *text_memory, *voice_memory;
    swarm_voice *voice;

#if LVGL_VERSION_MAJOR >= 9
    lv_draw_buf_t band;
    const lv_font_t *font;
    uint16_t font_px;
    lv_draw_buf_t *glyph_pixels; /* of the last glyph lent */
#endif
} swarm_widget_state;

/* Not from LVGL's own heap, which is usually too small. On an ESP32, plain malloc would put large blocks in PSRAM,
 * which is several times slower for particles. */
static inline void *swarm_widget_allocate(size_t bytes) {
#ifdef ESP_PLATFORM
    return heap_caps_malloc_prefer(bytes, 2, MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT, MALLOC_CAP_DEFAULT);
#else
    return malloc(bytes);
#endif
}

#endif
