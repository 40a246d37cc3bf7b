/* PNG and GIF, by libvips. */
#include <string.h>
#include <vips/vips.h>

#include "film.h"

/* Particles are noise to a GIF, so its size follows the number of colours, and dithering only adds more. With
 * fewer than 32 colours a frame, the eyes lose theirs. */
enum { GIF_COLOUR_BITS = 5, GIF_TICK_MS = 10 };

/* libvips reads an animation as one tall picture. With one worker it asks from top to bottom, so each frame is made
 * when it is reached and only one is ever held. */
static int fill_region(VipsRegion *region, void *sequence, void *user, void *status, gboolean *stop) {
    (void)sequence, (void)stop;
    film *rolling = user;
    const VipsRect *wanted = &region->valid;
    for (int y = wanted->top; y < VIPS_RECT_BOTTOM(wanted); y++) {
        uint32_t frames_needed = (uint32_t)(y / rolling->height) + 1;
        if (frames_needed > rolling->frames_made)
            *(cli_status *)status = film_next_frame(rolling);
        if (*(cli_status *)status != CLI_DONE || frames_needed != rolling->frames_made)
            return -1;
        const uint8_t *from = rolling->pixels + (y % rolling->height * rolling->width + wanted->left) * rolling->bands;
        memcpy(region->data + (y - wanted->top) * region->bpl, from, (size_t)wanted->width * (size_t)rolling->bands);
    }
    return 0;
}

/* Delays are whole ticks, rounded so that the error does not add up. */
static void set_timing(VipsImage *strip, const film *rolling) {
    g_autofree int *delays_ms = g_new(int, rolling->frame_count);
    for (uint32_t i = 0; i < rolling->frame_count; i++) {
        uint32_t ticks = scene_frame_ms(rolling->stage.scene, i + 1) / GIF_TICK_MS -
                         scene_frame_ms(rolling->stage.scene, i) / GIF_TICK_MS;
        delays_ms[i] = (int)ticks * GIF_TICK_MS;
    }
    vips_image_set_array_int(strip, "delay", delays_ms, (int)rolling->frame_count);
    vips_image_set_int(strip, "page-height", rolling->height);
    vips_image_set_int(strip, "loop", 0);
}

static int encode_gif(VipsImage *strip, const film *rolling, void **bytes, size_t *count) {
    set_timing(strip, rolling);
    return vips_gifsave_buffer(strip, bytes, count, "dither", 0.0, "bitdepth", GIF_COLOUR_BITS, NULL);
}

static int encode_png(VipsImage *strip, const film *rolling, void **bytes, size_t *count) {
    (void)rolling;
    return vips_pngsave_buffer(strip, bytes, count, "strip", TRUE, NULL);
}

static cli_status write_picture(film *rolling, const cli_output *output,
                                int (*encode)(VipsImage *, const film *, void **, size_t *)) {
    if (VIPS_INIT("swarmface") != 0)
        return cli_fail(NULL, "libvips cannot start: %s", vips_error_buffer());
    vips_concurrency_set(1);
    vips_cache_set_max(0);
    VipsImage *strip = vips_image_new();
    vips_image_init_fields(strip, rolling->width, rolling->height * (int)rolling->frame_count, rolling->bands,
                           VIPS_FORMAT_UCHAR, VIPS_CODING_NONE, VIPS_INTERPRETATION_sRGB, 1, 1);
    cli_status status = CLI_DONE;
    g_autofree void *bytes = NULL;
    size_t count = 0;
    bool failed = vips_image_pipelinev(strip, VIPS_DEMAND_STYLE_THINSTRIP, NULL) ||
                  vips_image_generate(strip, NULL, fill_region, NULL, rolling, &status) ||
                  encode(strip, rolling, &bytes, &count);
    g_object_unref(strip);
    cli_progress_end(&rolling->progress);
    if (failed && status == CLI_DONE)
        return cli_fail(output->path, "cannot encode: %s", vips_error_buffer());
    return status == CLI_DONE ? cli_output_write(output, bytes, count) : status;
}

cli_status film_write_png(film *rolling, const cli_output *output) {
    return write_picture(rolling, output, encode_png);
}

cli_status film_write_gif(film *rolling, const cli_output *output) {
    return write_picture(rolling, output, encode_gif);
}
