#include "screen.h"

#define OPAQUE 0xFF000000u

static uint16_t band[SWARM_BAND_ROWS][SWARM_MAX_SIDE];

size_t screen_memory_needed(const swarm_config *config) {
    return (size_t)config->width * config->height * sizeof(uint32_t);
}

void screen_init(screen *shown, const swarm_config *config, void *memory) {
    *shown = (screen){.rgba = memory, .width = config->width, .height = config->height, .format = config->format};
    for (int i = 0; i < shown->width * shown->height; i++)
        shown->rgba[i] = OPAQUE;
}

static uint32_t from_rgb565(uint32_t pixel) {
    uint32_t red = pixel >> 11, green = pixel >> 5 & 63, blue = pixel & 31;
    return OPAQUE | (blue << 3 | blue >> 2) << 16 | (green << 2 | green >> 4) << 8 | red << 3 | red >> 2;
}

static uint32_t from_mono(const uint8_t *row, int x) {
    return row[x / 8] & 0x80 >> x % 8 ? UINT32_MAX : OPAQUE;
}

/* Only the reported span is copied, as only that reaches a panel. */
static void send_span(screen *shown, int top, swarm_rect span) {
    bool mono = shown->format == SWARM_MONO1;
    for (int y = span.y; y < span.y + span.height; y++) {
        const uint16_t *row = band[y - top];
        for (int x = span.x; x < span.x + span.width; x++)
            shown->rgba[y * shown->width + x] = mono ? from_mono((const uint8_t *)row, x) : from_rgb565(row[x]);
    }
    shown->sent_bytes += span.height * (mono ? (span.width + 7) / 8 : span.width * 2);
    shown->windows++;
}

static void note_change(screen *shown, swarm_rect span) {
    shown->left = span.x < shown->left ? span.x : shown->left;
    shown->top = span.y < shown->top ? span.y : shown->top;
    shown->right = span.x + span.width > shown->right ? span.x + span.width : shown->right;
    shown->bottom = span.y + span.height;
}

void screen_draw(screen *shown, swarm *face) {
    shown->left = shown->top = SWARM_MAX_SIDE;
    shown->right = shown->bottom = shown->sent_bytes = shown->windows = 0;
    if (shown->format == SWARM_RGBA8888) {
        swarm_rect span = swarm_draw(face, 0, shown->height, shown->rgba, (size_t)shown->width * sizeof(uint32_t));
        if (span.width > 0)
            note_change(shown, span);
        return;
    }
    for (int top = 0; top < shown->height; top += SWARM_BAND_ROWS) {
        int rows = shown->height - top < SWARM_BAND_ROWS ? shown->height - top : SWARM_BAND_ROWS;
        swarm_rect span = swarm_draw(face, top, rows, band, sizeof band[0]);
        if (span.width > 0) {
            send_span(shown, top, span);
            note_change(shown, span);
        }
    }
}
