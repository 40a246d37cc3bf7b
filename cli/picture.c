#include "picture.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vips/vips.h>

#include "output.h"
#include "picture_video.h"

#define LOAD_OPTIONS "fail_on=truncated"
#define DAMAGED "cannot read: the picture is damaged or cut off"

enum { FIRST_ON_ITS_SIDE = 5 /* of EXIF's orientations */ };

/* As g_autoptr, which older releases of libvips do not support. */
#define OWNED __attribute__((cleanup(release)))

static void release(void *object) {
    g_clear_object((GObject **)object);
}

static void ignore_warning(const char *domain, GLogLevelFlags level, const char *message, void *user) {
    (void)domain, (void)level, (void)message, (void)user;
}

static cli_status vips_failed(const char *path, const char *what) {
    const char *cause = vips_error_buffer();
    cli_status status = cli_fail(path, "%s (%.*s)", what, (int)strcspn(cause, "\n"), cause);
    vips_error_clear();
    return status;
}

static cli_status start_vips(void) {
    if (VIPS_INIT("swarmface") != 0)
        return vips_failed(NULL, "libvips would not start");
    /* Each picture is read once, and each thread holds strips of it: both would only add to the memory. */
    vips_cache_set_max(0);
    vips_concurrency_set(2);
    g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore_warning, NULL);
    return CLI_DONE;
}

static cli_status check_file(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0 || access(path, R_OK) != 0)
        return cli_fail(path, "cannot read: %s", strerror(errno));
    if (!S_ISREG(file.st_mode))
        return cli_fail(path, "cannot read: it is %s", S_ISDIR(file.st_mode) ? "a folder" : "a pipe or a device");
    return file.st_size > 0 ? CLI_DONE : cli_fail(path, "cannot read: the file is empty");
}

/* Through a source, the contents decide the format, and brackets in the name are not taken for options. */
static cli_status read_size(cli_picture *picture) {
    OWNED VipsSource *source = vips_source_new_from_file(picture->path);
    const char *loader = source ? vips_foreign_find_load_source(source) : NULL;
    vips_error_clear();
    if (!loader)
        return cli_video_open(picture);
    OWNED VipsImage *image = vips_image_new_from_source(source, LOAD_OPTIONS, "access", VIPS_ACCESS_SEQUENTIAL, NULL);
    if (!image)
        return vips_failed(picture->path, DAMAGED);
    picture->orientation = vips_image_get_orientation(image);
    bool on_its_side = picture->orientation >= FIRST_ON_ITS_SIDE;
    picture->width = on_its_side ? vips_image_get_height(image) : vips_image_get_width(image);
    picture->height = on_its_side ? vips_image_get_width(image) : vips_image_get_height(image);
    picture->is_vector = strstr(loader, "Svg") || strstr(loader, "Pdf");
    return CLI_DONE;
}

cli_status cli_picture_open(const char *path, cli_picture *picture) {
    *picture = (cli_picture){.path = path};
    cli_status status = check_file(path);
    if (status == CLI_DONE)
        status = start_vips();
    if (status == CLI_DONE)
        status = read_size(picture);
    if (status == CLI_DONE && ((double)picture->width * picture->height > CLI_MAX_MEGAPIXELS * 1e6 ||
                               MAX(picture->width, picture->height) > CLI_MAX_PICTURE_SIDE))
        return cli_fail(path, "the picture is too large: it is %dx%d, and the limit is %d megapixels, and %d px a side",
                        picture->width, picture->height, CLI_MAX_MEGAPIXELS, CLI_MAX_PICTURE_SIDE);
    return status;
}

/* `steps` owns the images along the way. */
static VipsImage *as_rgba(VipsImage *image, VipsImage **steps) {
    /* A profile that cannot be used is ignored, as viewers do. */
    if (vips_image_get_typeof(image, VIPS_META_ICC_NAME) &&
        vips_icc_transform(image, &steps[0], "srgb", "embedded", TRUE, NULL) == 0)
        image = steps[0];
    vips_error_clear();
    if (vips_colourspace(image, &steps[1], VIPS_INTERPRETATION_sRGB, NULL) != 0 ||
        vips_bandjoin_const1(steps[1], &steps[2], 255, NULL) != 0 ||
        vips_extract_band(steps[2], &steps[3], 0, "n", 4, NULL) != 0 || vips_cast_uchar(steps[3], &steps[4], NULL) != 0)
        return NULL;
    return steps[4];
}

/* The window as it lies in the file. Cutting it out before turning it upright spares a copy of the whole picture. */
static cli_window as_stored(cli_window shown, int orientation) {
    if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
        shown.left = shown.scaled_width - shown.left - shown.width;
    if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
        shown.top = shown.scaled_height - shown.top - shown.height;
    if (orientation < FIRST_ON_ITS_SIDE)
        return shown;
    return (cli_window){shown.scaled_height, shown.scaled_width, shown.top, shown.left, shown.height, shown.width};
}

static cli_status add_still(const cli_picture *picture, const cli_window *window, cli_mean *mean) {
    cli_window stored = as_stored(*window, picture->orientation);
    OWNED VipsImage *owner = vips_image_new();
    VipsImage **steps = (VipsImage **)vips_object_local_array(VIPS_OBJECT(owner), 9), *image = NULL;
    OWNED VipsSource *source = vips_source_new_from_file(picture->path);
    if (source &&
        vips_thumbnail_source(source, &steps[0], stored.scaled_width, "height", stored.scaled_height, "size",
                              VIPS_SIZE_FORCE, "no_rotate", TRUE, "option_string", LOAD_OPTIONS, NULL) == 0 &&
        vips_crop(steps[0], &steps[1], stored.left, stored.top, stored.width, stored.height, NULL) == 0 &&
        (steps[2] = vips_image_copy_memory(steps[1])) && vips_autorot(steps[2], &steps[3], NULL) == 0)
        image = as_rgba(steps[3], steps + 4);
    size_t bytes = 0;
    g_autofree uint8_t *rgba = image ? vips_image_write_to_memory(image, &bytes) : NULL;
    if (!rgba || bytes != 4 * mean->pixels)
        return vips_failed(picture->path, DAMAGED);
    cli_mean_add(mean, rgba);
    return CLI_DONE;
}

cli_status cli_picture_read(const cli_picture *pictures, int count, const cli_window *window, bake_picture *pixels) {
    cli_mean mean = cli_mean_begin(window->width, window->height);
    cli_status status = CLI_DONE;
    for (int i = 0; i < count && status == CLI_DONE; i++)
        status = (pictures[i].is_video ? cli_video_add : add_still)(&pictures[i], window, &mean);
    *pixels = (bake_picture){cli_mean_end(&mean), window->width, window->height};
    return status;
}

void cli_picture_free(bake_picture *pixels) {
    g_free((void *)pixels->rgba);
    pixels->rgba = NULL;
}

cli_status cli_picture_write_png(const char *path, const uint8_t *pixels, int width, int height, int channels) {
    OWNED VipsImage *image = vips_image_new_from_memory(pixels, (size_t)width * (size_t)(height * channels), width,
                                                        height, channels, VIPS_FORMAT_UCHAR);
    g_autofree void *png = NULL;
    size_t bytes = 0;
    if (!image || vips_pngsave_buffer(image, &png, &bytes, NULL) != 0)
        return vips_failed(path, "cannot write");
    return cli_output_bytes(path, png, bytes);
}
