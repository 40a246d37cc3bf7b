/* Pictures in and out, in whatever form libvips reads, and videos as the mean of their frames. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "bake/prepare.h"
#include "report.h"

enum { CLI_MAX_MEGAPIXELS = 120, CLI_MAX_PICTURE_SIDE = 30000, CLI_WORKING_SIDE = 2048, CLI_VIDEO_FRAMES = 300 };

typedef enum { CLI_STILL, CLI_JPEG, CLI_ANIMATION, CLI_SVG, CLI_PDF, CLI_VIDEO } cli_picture_kind;

typedef struct {
    const char *path;
    int width, height; /* px, as a viewer shows it */
    int orientation;   /* as EXIF numbers it */
    cli_picture_kind kind;
    int frames; /* of an animation */
} cli_picture;

/* Which pixels to read: the whole is scaled to the first size, and the rest is a rectangle of the result. */
typedef struct {
    int scaled_width, scaled_height;
    int left, top, width, height;
} cli_window;

/* Whether it stays sharp when enlarged, and so is drawn at whatever size is wanted. */
static inline bool cli_picture_is_vector(const cli_picture *picture) {
    return picture->kind == CLI_SVG || picture->kind == CLI_PDF;
}

/* Learns the size without decoding, and refuses what is past the limits. */
cli_status cli_picture_open(const char *path, cli_picture *picture);

/* All of the picture at that scale. */
cli_window cli_scaled_window(const cli_picture *picture, double scale);

/* All of the picture, shrunk to CLI_WORKING_SIDE if it is larger. A vector is drawn at that size. */
cli_window cli_whole_window(const cli_picture *picture);

/* The mean of the pictures, upright and in sRGB. Free `pixels->rgba` with cli_picture_free. */
cli_status cli_picture_read(const cli_picture *pictures, int count, const cli_window *window, bake_picture *pixels);
void cli_picture_free(bake_picture *pixels);

/* `channels` is 1 for grey or 3 for RGB. */
cli_status cli_picture_write_png(const char *path, const uint8_t *pixels, int width, int height, int channels);

#endif
