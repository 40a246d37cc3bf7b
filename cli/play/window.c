#include "window.h"

#include <string.h>
#include <vips/vips.h>

enum {
    NOTICE_ROWS = 44,
    LEAST_NOTICE_PX = 9,
    NOTICE_SHADE = 190,
    SQUARE_PX = 16,
    SQUARE_DARK = 0x60,
    SQUARE_LIGHT = 0x78
};

static cli_status no_window(const char *cause) {
    return cli_fail(NULL, "cannot open a window: %s. \"swarmface render\" needs none", cause);
}

cli_status window_open(window *opened, int width, int height) {
    *opened = (window){0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return no_window(SDL_GetError());
    /* With no display SDL settles for a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") && (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return no_window("there is no display");

    SDL_Rect desktop = {0, 0, width, height};
    SDL_GetDisplayUsableBounds(0, &desktop);
    opened->handle = SDL_CreateWindow("Swarmface (H shows the keys)", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      MIN(width, desktop.w), MIN(height, desktop.h),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (opened->handle)
        opened->renderer = SDL_CreateRenderer(opened->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!opened->renderer)
        return no_window(SDL_GetError());
    SDL_SetWindowMinimumSize(opened->handle, 2 * SWARM_MIN_SIDE, 2 * SWARM_MIN_SIDE);
    return CLI_DONE;
}

void window_close(window *opened) {
    g_clear_pointer(&opened->renderer, SDL_DestroyRenderer); /* and its textures */
    g_clear_pointer(&opened->handle, SDL_DestroyWindow);
}

bool window_is_full_screen(const window *shown) {
    return SDL_GetWindowFlags(shown->handle) & SDL_WINDOW_FULLSCREEN;
}

void window_set_full_screen(window *shown, bool full) {
    SDL_SetWindowFullscreen(shown->handle, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(full ? SDL_DISABLE : SDL_ENABLE);
}

SDL_Point window_size(const window *shown) {
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(shown->renderer, &size.x, &size.y);
    return size;
}

void window_set_notice(window *shown, const char *markup) {
    g_clear_pointer(&shown->notice, SDL_DestroyTexture);
    shown->is_stale = true;
    char font[32];
    SDL_Point size = window_size(shown);
    snprintf(font, sizeof font, "monospace %d", MAX(MIN(size.x * 3 / 4, size.y) / NOTICE_ROWS, LEAST_NOTICE_PX));
    VipsImage *text;
    if (!markup || VIPS_INIT("swarmface") != 0 || vips_text(&text, markup, "font", font, "dpi", 72, NULL) != 0)
        return;
    size_t count = 0;
    g_autofree uint8_t *coverage = vips_image_write_to_memory(text, &count);
    uint32_t *pixels = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = (uint32_t)coverage[i] << 24 | 0xD8E0E8;
    shown->notice = SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, text->Xsize,
                                      text->Ysize);
    SDL_UpdateTexture(shown->notice, NULL, pixels, text->Xsize * 4);
    SDL_SetTextureBlendMode(shown->notice, SDL_BLENDMODE_BLEND);
    g_free(pixels);
    g_object_unref(text);
}

static void draw_notice(const window *shown, SDL_Point size) {
    int margin = MAX(size.y / 60, 2);
    SDL_Rect text = {.x = 2 * margin};
    SDL_QueryTexture(shown->notice, NULL, NULL, &text.w, &text.h);
    text.y = size.y - text.h - 2 * margin;
    SDL_SetRenderDrawBlendMode(shown->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(shown->renderer, 0, 0, 0, NOTICE_SHADE);
    SDL_RenderFillRect(shown->renderer,
                       &(SDL_Rect){text.x - margin, text.y - margin, text.w + 2 * margin, text.h + 2 * margin});
    SDL_RenderCopy(shown->renderer, shown->notice, NULL, &text);
}

static void fit_frame(window *shown, int width, int height) {
    if (width == shown->frame_width && height == shown->frame_height)
        return;
    g_clear_pointer(&shown->frame, SDL_DestroyTexture);
    shown->frame =
        SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    SDL_SetTextureBlendMode(shown->frame, shown->background == SWARM_CLEAR ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    shown->frame_width = width;
    shown->frame_height = height;
}

static SDL_Rect frame_place(const window *shown) {
    SDL_Point size = window_size(shown);
    double scale = MIN((double)size.x / shown->frame_width, (double)size.y / shown->frame_height);
    if (shown->whole_pixels && scale > 1)
        scale = (int)scale;
    SDL_Rect place = {.w = MAX((int)(shown->frame_width * scale), 1), .h = MAX((int)(shown->frame_height * scale), 1)};
    place.x = (size.x - place.w) / 2;
    place.y = (size.y - place.h) / 2;
    return place;
}

SDL_Point window_frame_pixel(const window *shown, int x, int y) {
    SDL_Point points = {1, 1}, size = window_size(shown);
    if (!shown->frame)
        return (SDL_Point){0};
    SDL_GetWindowSize(shown->handle, &points.x, &points.y);
    SDL_Rect place = frame_place(shown);
    return (SDL_Point){(x * size.x / points.x - place.x) * shown->frame_width / place.w,
                       (y * size.y / points.y - place.y) * shown->frame_height / place.h};
}

static void set_colour(const window *shown, uint32_t colour) {
    SDL_SetRenderDrawColor(shown->renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                           SDL_ALPHA_OPAQUE);
}

static void draw_background(const window *shown, SDL_Point size) {
    const uint32_t grey = 0x010101;
    bool is_clear = shown->background == SWARM_CLEAR;
    set_colour(shown, is_clear ? SQUARE_DARK * grey : shown->background);
    SDL_RenderClear(shown->renderer);
    set_colour(shown, SQUARE_LIGHT * grey);
    for (int y = 0; is_clear && y < size.y; y += SQUARE_PX)
        for (int x = y % (2 * SQUARE_PX); x < size.x; x += 2 * SQUARE_PX)
            SDL_RenderFillRect(shown->renderer, &(SDL_Rect){x, y, SQUARE_PX, SQUARE_PX});
}

void window_present(window *shown, const uint8_t *pixels, int width, int height) {
    fit_frame(shown, width, height);
    SDL_UpdateTexture(shown->frame, NULL, pixels, width * 4);
    draw_background(shown, window_size(shown));
    SDL_Rect place = frame_place(shown);
    SDL_SetTextureScaleMode(shown->frame, place.w % width == 0 ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopy(shown->renderer, shown->frame, NULL, &place);
    if (shown->notice)
        draw_notice(shown, window_size(shown));
    SDL_RenderPresent(shown->renderer);
    shown->is_stale = false;
}
