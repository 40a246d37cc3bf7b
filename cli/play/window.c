#include "window.h"

#include <string.h>
#include <vips/vips.h>

enum { CAPTION_ROWS = 44, LEAST_CAPTION_PX = 9, CAPTION_SHADE = 190 };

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
    g_clear_pointer(&opened->pixels, g_free);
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

void window_set_caption(window *shown, const char *markup) {
    g_clear_pointer(&shown->caption, SDL_DestroyTexture);
    char font[32];
    SDL_Point size = window_size(shown);
    snprintf(font, sizeof font, "monospace %d", MAX(MIN(size.x * 3 / 4, size.y) / CAPTION_ROWS, LEAST_CAPTION_PX));
    VipsImage *text;
    if (!markup || VIPS_INIT("swarmface") != 0 || vips_text(&text, markup, "font", font, "dpi", 72, NULL) != 0)
        return;
    size_t count = 0;
    g_autofree uint8_t *coverage = vips_image_write_to_memory(text, &count);
    uint32_t *pixels = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        pixels[i] = (uint32_t)coverage[i] << 24 | 0xD8E0E8;
    shown->caption = SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, text->Xsize,
                                       text->Ysize);
    SDL_UpdateTexture(shown->caption, NULL, pixels, text->Xsize * 4);
    SDL_SetTextureBlendMode(shown->caption, SDL_BLENDMODE_BLEND);
    g_free(pixels);
    g_object_unref(text);
}

static void draw_caption(const window *shown, SDL_Point size) {
    int margin = MAX(size.y / 60, 2);
    SDL_Rect text = {.x = 2 * margin};
    SDL_QueryTexture(shown->caption, NULL, NULL, &text.w, &text.h);
    text.y = size.y - text.h - 2 * margin;
    SDL_SetRenderDrawBlendMode(shown->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(shown->renderer, 0, 0, 0, CAPTION_SHADE);
    SDL_RenderFillRect(shown->renderer,
                       &(SDL_Rect){text.x - margin, text.y - margin, text.w + 2 * margin, text.h + 2 * margin});
    SDL_RenderCopy(shown->renderer, shown->caption, NULL, &text);
}

static void fit_frame(window *shown, int width, int height) {
    if (width == shown->frame_width && height == shown->frame_height)
        return;
    g_clear_pointer(&shown->frame, SDL_DestroyTexture);
    shown->frame =
        SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STREAMING, width, height);
    shown->pixels = g_realloc(shown->pixels, (size_t)width * (size_t)height * 4);
    shown->frame_width = width;
    shown->frame_height = height;
}

static void draw_frame(const window *shown, SDL_Point size) {
    double scale = MIN((double)size.x / shown->frame_width, (double)size.y / shown->frame_height);
    bool whole = scale == 1 || (shown->whole_pixels && scale > 1);
    if (whole)
        scale = (int)scale;
    SDL_Rect place = {.w = (int)(shown->frame_width * scale), .h = (int)(shown->frame_height * scale)};
    place.x = (size.x - place.w) / 2;
    place.y = (size.y - place.h) / 2;
    SDL_SetTextureScaleMode(shown->frame, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopy(shown->renderer, shown->frame, NULL, &place);
}

void window_present(window *shown, swarm *face, int width, int height) {
    fit_frame(shown, width, height);
    swarm_draw(face, 0, height, shown->pixels, (size_t)width * 4);
    SDL_UpdateTexture(shown->frame, NULL, shown->pixels, width * 4);
    SDL_SetRenderDrawColor(shown->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(shown->renderer);
    draw_frame(shown, window_size(shown));
    if (shown->caption)
        draw_caption(shown, window_size(shown));
    SDL_RenderPresent(shown->renderer);
}
