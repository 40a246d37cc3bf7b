#include "picture.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vips/vips.h>

#include "output.h"
#include "picture_video.h"

#define DAMAGED "cannot read: the picture is damaged or cut off"

enum {
    FIRST_ON_ITS_SIDE = 5, /* of EXIF's orientations */
    FRAMES_TRIED = 8,      /* of an animation that starts blank */
    GLANCE_PX = 64,
    SNIFFED_BYTES = 64 * 1024
};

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

/* The name of the operation that loads it, or NULL. Some of libvips's tests read up to the first newline, however far
 * off that is, so they are shown only the start of the file. TIFF's needs the end as well. */
static const char *find_loader(VipsSource *source) {
    unsigned char *start;
    gint64 bytes = vips_source_sniff_at_most(source, &start, SNIFFED_BYTES);
    OWNED VipsSource *excerpt = bytes > 0 ? vips_source_new_from_memory(start, (size_t)bytes) : NULL;
    const char *type = excerpt ? vips_foreign_find_load_source(excerpt) : NULL;
    if (type)
        return vips_nickname_find(g_type_from_name(type));
    return vips_foreign_is_a_source("tiffload_source", source) ? "tiffload_source" : NULL;
}

static cli_picture_kind kind_of(const char *loader) {
    if (g_str_has_prefix(loader, "gif") || g_str_has_prefix(loader, "webp"))
        return CLI_ANIMATION;
    if (g_str_has_prefix(loader, "svg"))
        return CLI_SVG;
    if (g_str_has_prefix(loader, "pdf"))
        return CLI_PDF;
    return g_str_has_prefix(loader, "jpeg") ? CLI_JPEG : CLI_STILL;
}

/* Through a source, the contents decide the format, and brackets in the name are not taken for options. libvips looks
 * for an SVG's tag only in the first few lines, so what it does not know is offered to that loader all the same. */
static cli_status read_size(cli_picture *picture) {
    OWNED VipsSource *source = vips_source_new_from_file(picture->path);
    if (!source)
        return vips_failed(picture->path, "cannot read");
    const char *known = find_loader(source);
    const char *loader = known ? known : "svgload_source";
    OWNED VipsImage *image = NULL;
    vips_error_clear();
    if (vips_call(loader, source, &image, "access", VIPS_ACCESS_SEQUENTIAL, "fail_on", VIPS_FAIL_ON_TRUNCATED, NULL) !=
            0 &&
        known)
        return vips_failed(picture->path, DAMAGED);
    vips_error_clear();
    if (!image)
        return cli_video_open(picture);
    picture->kind = kind_of(loader);
    picture->frames = vips_image_get_n_pages(image);
    picture->orientation = vips_image_get_orientation(image);
    bool on_its_side = picture->orientation >= FIRST_ON_ITS_SIDE;
    picture->width = on_its_side ? vips_image_get_height(image) : vips_image_get_width(image);
    picture->height = on_its_side ? vips_image_get_width(image) : vips_image_get_height(image);
    return CLI_DONE;
}

cli_status cli_picture_open(const char *path, cli_picture *picture) {
    *picture = (cli_picture){.path = path};
    cli_status status = check_file(path);
    if (status == CLI_DONE)
        status = start_vips();
    if (status == CLI_DONE)
        status = read_size(picture);
    if (status == CLI_DONE && !cli_picture_is_vector(picture) &&
        ((double)picture->width * picture->height > CLI_MAX_MEGAPIXELS * 1e6 ||
         MAX(picture->width, picture->height) > CLI_MAX_PICTURE_SIDE))
        return cli_fail(path, "the picture is too large: it is %dx%d, and the limit is %d megapixels, and %d px a side",
                        picture->width, picture->height, CLI_MAX_MEGAPIXELS, CLI_MAX_PICTURE_SIDE);
    return status;
}

cli_window cli_scaled_window(const cli_picture *picture, double scale) {
    int width = MAX((int)lround(picture->width * scale), 1), height = MAX((int)lround(picture->height * scale), 1);
    return (cli_window){width, height, 0, 0, width, height};
}

cli_window cli_whole_window(const cli_picture *picture) {
    double scale = (double)CLI_WORKING_SIDE / MAX(picture->width, picture->height);
    return cli_scaled_window(picture, cli_picture_is_vector(picture) ? scale : MIN(scale, 1));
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

/* The whole picture at the window's scale, as it lies in the file. `steps` owns the images along the way. */
static VipsImage *load_scaled(const cli_picture *picture, VipsSource *source, const char *options,
                              const cli_window *stored, VipsImage **steps) {
    int width = stored->scaled_width, height = stored->scaled_height;
    double scale = MAX((double)width / picture->width, (double)height / picture->height);
    if (picture->kind != CLI_SVG)
        vips_thumbnail_source(source, &steps[0], width, "height", height, "size", VIPS_SIZE_FORCE, "no_rotate", TRUE,
                              "option_string", options, NULL);
    else if (vips_svgload_source(source, &steps[1], "scale", scale, NULL) == 0)
        vips_thumbnail_image(steps[1], &steps[0], width, "height", height, "size", VIPS_SIZE_FORCE, NULL);
    return steps[0];
}

/* The window's pixels, to be freed with g_free, or NULL. */
static uint8_t *decode(const cli_picture *picture, VipsSource *source, const char *options, const cli_window *window) {
    cli_window stored = as_stored(*window, picture->orientation);
    OWNED VipsImage *owner = vips_image_new();
    VipsImage **steps = (VipsImage **)vips_object_local_array(VIPS_OBJECT(owner), 10), *image = NULL;
    if (source && load_scaled(picture, source, options, &stored, steps) &&
        vips_crop(steps[0], &steps[2], stored.left, stored.top, stored.width, stored.height, NULL) == 0 &&
        (steps[3] = vips_image_copy_memory(steps[2])) && vips_autorot(steps[3], &steps[4], NULL) == 0)
        image = as_rgba(steps[4], steps + 5);
    size_t bytes = 0;
    g_autofree uint8_t *rgba = image ? vips_image_write_to_memory(image, &bytes) : NULL;
    return bytes == 4 * (size_t)window->width * (size_t)window->height ? g_steal_pointer(&rgba) : NULL;
}

static uint8_t *decode_frame(const cli_picture *picture, int frame, const cli_window *window) {
    OWNED VipsSource *source = vips_source_new_from_file(picture->path);
    g_autofree char *page = g_strdup_printf("fail_on=truncated,page=%d", frame);
    return decode(picture, source, frame > 0 ? page : "fail_on=truncated", window);
}

/* Some cameras and messengers leave off the marker that ends a JPEG. With it put back, a file that lacks any of its
 * picture is told by the decoder's warning. */
static uint8_t *decode_unended_jpeg(const cli_picture *picture, const cli_window *window) {
    char *bytes;
    gsize count;
    if (!g_file_get_contents(picture->path, &bytes, &count, NULL))
        return NULL;
    count -= count > 0 && bytes[count - 1] == '\xFF';
    g_autofree char *ended = g_realloc(bytes, count + 2);
    ended[count] = '\xFF';
    ended[count + 1] = '\xD9';
    OWNED VipsSource *source = vips_source_new_from_memory(ended, count + 2);
    return decode(picture, source, "fail_on=warning", window);
}

/* How far a frame is from being one colour, or clear, all over. */
static int contents_of(const cli_picture *picture, int frame) {
    g_autofree uint8_t *rgba =
        decode_frame(picture, frame, &(cli_window){GLANCE_PX, GLANCE_PX, 0, 0, GLANCE_PX, GLANCE_PX});
    int sum = 0;
    for (int i = 0; rgba && i < 4 * GLANCE_PX * GLANCE_PX; i++)
        sum += abs(rgba[i] * rgba[i | 3] - rgba[i % 4] * rgba[3]) / 255;
    return sum;
}

/* An animation shows its first frame. If that is blank, as when it fades in, it shows its fullest. */
static int frame_to_show(const cli_picture *picture) {
    if (picture->kind != CLI_ANIMATION || picture->frames < 2 || contents_of(picture, 0) > 0)
        return 0;
    int fullest = 0, most = 0, tries = MIN(picture->frames - 1, FRAMES_TRIED);
    for (int i = 1; i <= tries; i++) {
        int frame = MIN(picture->frames - 1, CLI_VIDEO_FRAMES) * i / tries, contents = contents_of(picture, frame);
        fullest = contents > most ? frame : fullest;
        most = MAX(most, contents);
    }
    return fullest;
}

static cli_status add_still(const cli_picture *picture, const cli_window *window, cli_mean *mean) {
    g_autofree uint8_t *rgba = decode_frame(picture, frame_to_show(picture), window);
    if (!rgba && picture->kind == CLI_JPEG)
        rgba = decode_unended_jpeg(picture, window);
    if (!rgba)
        return vips_failed(picture->path, DAMAGED);
    cli_mean_add(mean, rgba);
    return CLI_DONE;
}

cli_status cli_picture_read(const cli_picture *pictures, int count, const cli_window *window, bake_picture *pixels) {
    cli_mean mean = cli_mean_begin(window->width, window->height);
    cli_status status = CLI_DONE;
    for (int i = 0; i < count && status == CLI_DONE; i++)
        status = (pictures[i].kind == CLI_VIDEO ? cli_video_add : add_still)(&pictures[i], window, &mean);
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
