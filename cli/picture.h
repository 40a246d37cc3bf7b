/* Pictures in and out, in whatever form libvips reads, and videos as the mean of their frames. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "bake/prepare.h"
#include "report.h"

enum { CLI_MAX_MEGAPIXELS = 120, CLI_MAX_PICTURE_SIDE = 30000, CLI_VIDEO_FRAMES = 300 };

typedef struct {
    const char *path;
    int width, height; /* px, as a viewer shows it */
    int orientation;   /* as EXIF numbers it */
    bool is_video;
    bool is_vector; /* stays sharp when enlarged */
} cli_picture;

/* Which pixels to read: the whole is scaled to the first size, and the rest is a rectangle of the result. */
typedef struct {
    int scaled_width, scaled_height;
    int left, top, width, height;
} cli_window;

/* Learns the size without decoding, and refuses what is past the limits. */
cli_status cli_picture_open(const char *path, cli_picture *picture);

/* The mean of the pictures, upright and in sRGB. Free `pixels->rgba` with cli_picture_free. */
cli_status cli_picture_read(const cli_picture *pictures, int count, const cli_window *window, bake_picture *pixels);
void cli_picture_free(bake_picture *pixels);

/* `channels` is 1 for grey or 3 for RGB. */
cli_status cli_picture_write_png(const char *path, const uint8_t *pixels, int width, int height, int channels);

#endif
