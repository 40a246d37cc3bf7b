#include "framebuffer.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fb.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LONGEST_STRIDE = 65536 };

typedef struct {
    struct fb_var_screeninfo mode;
    struct fb_fix_screeninfo memory;
} layout;

/* ---- Opening ---- */

static cli_status describe_file(const framebuffer *screen, const cli_arguments *arguments, const swarm_config *config,
                                layout *found) {
    long long bits = 0;
    if (!g_file_test(screen->path, G_FILE_TEST_IS_REGULAR))
        return cli_fail(screen->path, "not a framebuffer");
    if (cli_number(arguments, "screen-bits", 16, 32, &bits))
        return CLI_BAD_USAGE;
    if (bits != 16 && bits != 32) /* which also keeps a mistyped name from overwriting a file */
        return cli_misuse("%s is a file, so it needs --screen-bits 16 or 32", screen->path);
    long long stride = config->width * bits / 8;
    if (cli_number(arguments, "screen-stride", stride, LONGEST_STRIDE, &stride))
        return CLI_BAD_USAGE;
    static const struct fb_var_screeninfo rgb565 = {.red = {11, 5, 0}, .green = {5, 6, 0}, .blue = {0, 5, 0}};
    static const struct fb_var_screeninfo argb = {
        .red = {16, 8, 0}, .green = {8, 8, 0}, .blue = {0, 8, 0}, .transp = {24, 8, 0}};
    found->mode = bits == 16 ? rgb565 : argb;
    found->mode.xres = config->width;
    found->mode.yres = config->height;
    found->mode.bits_per_pixel = (uint32_t)bits;
    found->memory.line_length = (uint32_t)stride;
    return CLI_DONE;
}

static uint32_t bits_of(struct fb_bitfield field, uint32_t level) {
    uint64_t most = (1ULL << field.length) - 1;
    return (uint32_t)((level * most + 127) / 255 << field.offset);
}

static void adopt(framebuffer *screen, const layout *found) {
    const struct fb_var_screeninfo *mode = &found->mode;
    screen->width = mode->xres;
    screen->height = mode->yres;
    screen->pixel_bytes = mode->bits_per_pixel / 8;
    screen->stride = MAX(found->memory.line_length, screen->width * screen->pixel_bytes);
    screen->origin = (off_t)(mode->yoffset * screen->stride + mode->xoffset * screen->pixel_bytes);
    screen->opaque = bits_of(mode->transp, 255);
    const struct fb_bitfield fields[] = {mode->red, mode->green, mode->blue};
    for (size_t colour = 0; colour < G_N_ELEMENTS(fields); colour++)
        for (uint32_t level = 0; level < 256; level++)
            screen->levels[colour][level] = bits_of(fields[colour], level);
}

static cli_status fit_frame(framebuffer *screen, bool has_size, swarm_config *config) {
    size_t shrink = (MAX(screen->width, screen->height) + SWARM_MAX_SIDE - 1) / SWARM_MAX_SIDE;
    if (!has_size) {
        config->width = (uint16_t)MAX(screen->width / shrink, SWARM_MIN_SIDE);
        config->height = (uint16_t)MAX(screen->height / shrink, SWARM_MIN_SIDE);
    }
    screen->zoom = MIN(screen->width / config->width, screen->height / config->height);
    return screen->zoom > 0 ? CLI_DONE
                            : cli_fail(screen->path, "a frame of %dx%d does not fit its %zux%zu pixels", config->width,
                                       config->height, screen->width, screen->height);
}

cli_status framebuffer_open(framebuffer *screen, const char *path, const cli_arguments *arguments,
                            swarm_config *config) {
    int file = open(path, O_RDWR | O_CLOEXEC | O_NOCTTY);
    if (file < 0)
        return cli_fail(path, "cannot open: %s%s", strerror(errno),
                        errno == EACCES ? "; a screen is for users in the group \"video\""
                                        : "; --screen takes window, kms, none or a framebuffer such as /dev/fb0");
    *screen = (framebuffer){.path = path, .file = file};
    layout found = {0};
    screen->is_device =
        ioctl(file, FBIOGET_VSCREENINFO, &found.mode) == 0 && ioctl(file, FBIOGET_FSCREENINFO, &found.memory) == 0;
    cli_status status = screen->is_device ? CLI_DONE : describe_file(screen, arguments, config, &found);
    if (status != CLI_DONE)
        return status;
    if (found.mode.bits_per_pixel != 16 && found.mode.bits_per_pixel != 32)
        return cli_fail(path, "it has %u bits a pixel, and must have 16 or 32", found.mode.bits_per_pixel);
    adopt(screen, &found);
    /* Rows are written in one piece, so whatever lies between them is read first. */
    screen->shown = g_malloc0(screen->stride * screen->height);
    if (pread(file, screen->shown, screen->stride * screen->height, screen->origin) < 0)
        return cli_fail(path, "cannot read: %s", strerror(errno));
    return fit_frame(screen, cli_text(arguments, "size") != NULL, config);
}

/* ---- Showing ---- */

static uint32_t pixel_of(const framebuffer *screen, const uint8_t *rgba) {
    uint32_t pixel = screen->opaque;
    for (size_t colour = 0; colour < 3; colour++)
        pixel |= screen->levels[colour][rgba[3] == 255 ? rgba[colour] : rgba[colour] * rgba[3] / 255];
    return pixel;
}

/* Returns the end of the run. */
static uint8_t *put_run(const framebuffer *screen, uint8_t *to, uint32_t pixel, size_t count) {
    uint16_t narrow = (uint16_t)pixel;
    for (; count > 0; count--, to += screen->pixel_bytes) {
        if (screen->pixel_bytes == sizeof narrow)
            memcpy(to, &narrow, sizeof narrow);
        else
            memcpy(to, &pixel, sizeof pixel);
    }
    return to;
}

static void fill(framebuffer *screen, uint32_t colour) {
    const uint8_t rgba[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
    for (size_t y = 0; y < screen->height; y++)
        put_run(screen, screen->shown + y * screen->stride, pixel_of(screen, rgba), screen->width);
}

/* Not by mmap: the driver of an SPI panel can hold up a mapped page until the bus is free. */
static bool write_rows(const framebuffer *screen, size_t top, size_t bottom) {
    size_t start = top * screen->stride;
    return top >= bottom || pwrite(screen->file, screen->shown + start, (bottom - top) * screen->stride,
                                   screen->origin + (off_t)start) >= 0;
}

cli_status framebuffer_show(framebuffer *screen, stage *playing) {
    const uint8_t *rgba = stage_frame(playing);
    if (screen->has_shown && playing->changes == screen->changes_shown)
        return CLI_DONE;
    size_t top = screen->has_shown ? screen->height : 0, bottom = screen->height - top;
    if (!screen->has_shown)
        fill(screen, playing->config.background);
    screen->has_shown = true;
    screen->changes_shown = playing->changes;

    size_t width = playing->config.width, height = playing->config.height, zoom = screen->zoom;
    size_t row_bytes = width * zoom * screen->pixel_bytes, y = (screen->height - height * zoom) / 2;
    uint8_t *left = screen->shown + (screen->width - width * zoom) / 2 * screen->pixel_bytes;
    g_autofree uint8_t *row = g_malloc(row_bytes);
    for (size_t rows = 0; rows < height; rows++, y += zoom) {
        for (uint8_t *to = row; to < row + row_bytes; rgba += 4)
            to = put_run(screen, to, pixel_of(screen, rgba), zoom);
        if (memcmp(left + y * screen->stride, row, row_bytes) == 0)
            continue;
        for (size_t copy = 0; copy < zoom; copy++)
            memcpy(left + (y + copy) * screen->stride, row, row_bytes);
        top = MIN(top, y);
        bottom = MAX(bottom, y + zoom);
    }
    return write_rows(screen, top, bottom) ? CLI_DONE : cli_fail(screen->path, "cannot write: %s", strerror(errno));
}

/* A last frame left on a panel would look like a face that has frozen. */
void framebuffer_close(framebuffer *screen) {
    if (screen->has_shown && screen->is_device) {
        fill(screen, 0);
        write_rows(screen, 0, screen->height);
    }
    if (screen->path)
        close(screen->file);
    g_clear_pointer(&screen->shown, g_free);
    screen->path = NULL;
}
