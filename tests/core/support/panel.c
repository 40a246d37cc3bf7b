#include "panel.h"

size_t bytes_across(swarm_format format, int pixels) {
    static const size_t bits[] = {[SWARM_RGB565_BE] = 16, [SWARM_RGB565_LE] = 16, [SWARM_RGB888] = 24,
                                  [SWARM_RGBA8888] = 32,  [SWARM_GREY8] = 8,      [SWARM_MONO1] = 1};
    return ((size_t)pixels * bits[format] + 7) / 8;
}

static swarm_rect viewport_of(const swarm_config *config) {
    return config->viewport.width > 0 ? config->viewport : (swarm_rect){0, 0, config->width, config->height};
}

panel panel_for(take *shot) {
    const swarm_config *config = &shot->config;
    size_t stride = bytes_across(config->format, config->width);
    size_t bytes = stride * config->height;
    panel screen = {shot, stride, memset(scratch(bytes), 0, bytes), scratch(bytes), scratch(bytes + 4), bytes + 4, {0}};
    for (size_t alpha = 3; config->format == SWARM_RGBA8888 && alpha < bytes; alpha += 4)
        screen.shown[alpha] = 255;
    swarm_rect view = viewport_of(config);
    size_t left = bytes_across(config->format, view.x);
    for (int y = view.y; y < view.y + view.height; y++)
        memset(screen.shown + y * stride + left, 0x5A, bytes_across(config->format, view.x + view.width) - left);
    return screen;
}

static void assert_inside(swarm_rect changed, const take *shot, int top, int rows) {
    const swarm_config *config = &shot->config;
    swarm_rect view = shot->has_roamed ? (swarm_rect){0, 0, config->width, config->height} : viewport_of(config);
    int slack = config->format == SWARM_MONO1 ? 7 : 0;
    assert_that(changed.y >= top && changed.height > 0 && changed.y + changed.height <= top + rows);
    assert_that(changed.y >= view.y && changed.y + changed.height <= view.y + view.height);
    assert_that(changed.x >= view.x - slack && changed.x + changed.width <= view.x + view.width + slack);
    assert_that(changed.x + changed.width <= config->width && (changed.x & slack) == 0);
}

int send_band(panel *screen, int top, int rows, bool packed) {
    const swarm_config *config = &screen->shot->config;
    rows = top + rows > config->height ? config->height - top : rows;
    /* At the end of its block, so that ASan sees an overrun. */
    uint8_t *band = screen->band + ((screen->band_bytes - rows * screen->stride) & ~(size_t)3);
    memset(band, 0xC3, rows * screen->stride);
    swarm_rect changed = packed ? swarm_draw_changes(screen->shot->face, top, rows, band)
                                : swarm_draw(screen->shot->face, top, rows, band, screen->stride);
    if (changed.width == 0)
        return 0;
    assert_inside(changed, screen->shot, top, rows);
    screen->sent = changed;
    size_t left = bytes_across(config->format, changed.x);
    size_t across = bytes_across(config->format, changed.width);
    for (int y = changed.y; y < changed.y + changed.height; y++)
        memcpy(screen->shown + y * screen->stride + left,
               packed ? band + (y - changed.y) * across : band + (y - top) * screen->stride + left, across);
    return changed.width * changed.height;
}

int send_frame(panel *screen, int band_rows, bool packed) {
    int pixels = 0;
    for (int top = 0; top < screen->shot->config.height; top += band_rows)
        pixels += send_band(screen, top, band_rows, packed);
    return pixels;
}

bool shows_frame_of(panel *screen, take *source) {
    swarm_draw(source->face, 0, source->config.height, screen->whole, screen->stride);
    return memcmp(screen->shown, screen->whole, screen->stride * source->config.height) == 0;
}
