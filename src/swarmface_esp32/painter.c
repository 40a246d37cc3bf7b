#include "painter.h"

#include <string.h>

#include "port_os.h"

size_t swarm_painter_row_bytes(swarm_format format, int width) {
    static const uint8_t BITS[] = {[SWARM_RGB565_BE] = 16, [SWARM_RGB565_LE] = 16, [SWARM_RGB888] = 24,
                                   [SWARM_RGBA8888] = 32,  [SWARM_GREY8] = 8,      [SWARM_MONO1] = 1};
    return ((size_t)width * BITS[format] + 7) / 8;
}

static uint32_t us_since(uint64_t start_us) {
    return (uint32_t)(swarm_os_now_us() - start_us);
}

static swarm_rect band_at(const swarm_painter *painter, int top) {
    int rows = painter->frame.height - top;
    return (swarm_rect){0, (int16_t)top, painter->frame.width,
                        (int16_t)(rows < painter->band_rows ? rows : painter->band_rows)};
}

static size_t bytes_of(const swarm_painter *painter, swarm_rect area) {
    return swarm_painter_row_bytes(painter->format, area.width) * (size_t)area.height;
}

/* Once this band has been taken, the one before it has gone, and its buffer is the free one. */
static void send_free_band(swarm_painter *painter, swarm_rect area) {
    const swarm_display *display = &painter->display;
    uint64_t start_us = swarm_os_now_us();
    if (!painter->sending && display->begin)
        display->begin(display->user);
    painter->sending = true;
    display->send(display->user, area, painter->bands[painter->free_band]);
    painter->free_band ^= 1;
    painter->totals.send_us += us_since(start_us);
    painter->totals.sent_bytes += (uint32_t)bytes_of(painter, area);
}

static void finish_sending(swarm_painter *painter) {
    uint64_t start_us = swarm_os_now_us();
    if (painter->sending && painter->display.end)
        painter->display.end(painter->display.user);
    painter->sending = false;
    painter->totals.send_us += us_since(start_us);
}

/* The whole frame, not just the viewport: the test card, or else black. */
static void cover(swarm_painter *painter, bool with_card) {
    for (int top = 0; top < painter->frame.height; top += painter->band_rows) {
        swarm_rect band = band_at(painter, top);
        uint8_t *pixels = painter->bands[painter->free_band];
        if (with_card)
            swarm_card_draw(&painter->frame, top, band.height, pixels);
        else
            memset(pixels, 0, bytes_of(painter, band));
        send_free_band(painter, band);
    }
}

static void paint_face(swarm_painter *painter, void (*drawn)(void *user, int rows), void *user) {
    for (int top = 0; top < painter->frame.height; top += painter->band_rows) {
        int rows = band_at(painter, top).height;
        uint64_t start_us = swarm_os_now_us();
        swarm_rect changed = swarm_draw_changes(painter->face, top, rows, painter->bands[painter->free_band]);
        painter->totals.draw_us += us_since(start_us);
        drawn(user, top + rows);
        if (changed.width > 0)
            send_free_band(painter, changed);
    }
}

void swarm_painter_paint(swarm_painter *painter, bool asleep, void (*drawn)(void *user, int rows), void *user) {
    swarm_shown wanted = atomic_load(&painter->wants_card) ? SWARM_SHOWS_CARD : SWARM_SHOWS_FACE;
    if (wanted != painter->shown) {
        cover(painter, wanted == SWARM_SHOWS_CARD);
        swarm_invalidate(painter->face);
        painter->shown = wanted;
    }
    if (wanted == SWARM_SHOWS_FACE)
        paint_face(painter, drawn, user);
    else
        drawn(user, painter->frame.height);
    finish_sending(painter);

    /* After the frame, so that the light never shows what a panel holds at power-on. */
    swarm_painter_set_light(painter, asleep && wanted == SWARM_SHOWS_FACE ? 0 : atomic_load(&painter->brightness));
}

void swarm_painter_set_light(swarm_painter *painter, int amount) {
    if (amount != painter->light && painter->display.light)
        painter->display.light(painter->display.user, amount);
    painter->light = (int8_t)amount;
}
