#include "camera.h"

#include <vips/vips.h>

#include "loop.h"

enum { JPEG_QUALITY = 85 };

typedef struct {
    camera_delivery deliver;
    void *user;
    bool is_taken; /* its frame is the one being encoded */
} order;

struct camera {
    camera_format format;
    GThreadPool *worker;
    GSource *delivery;
    GArray *orders; /* oldest first */
    bool is_busy;

    /* The worker's, while it is busy. */
    uint8_t *pixels;
    int width, height, bands;
    GBytes *picture;
};

/* Particles are noise, which more effort would hardly shrink. */
static void encode(void *job, void *unused) {
    (void)unused;
    camera *taker = job;
    size_t pixel_bytes = (size_t)taker->width * (size_t)taker->height * (size_t)taker->bands, bytes = 0;
    VipsImage *image = vips_image_new_from_memory(taker->pixels, pixel_bytes, taker->width, taker->height, taker->bands,
                                                  VIPS_FORMAT_UCHAR);
    image->Type = VIPS_INTERPRETATION_sRGB;
    void *data = NULL;
    int error = taker->format == CAMERA_PNG
                    ? vips_pngsave_buffer(image, &data, &bytes, "compression", 1, "strip", TRUE, NULL)
                    : vips_jpegsave_buffer(image, &data, &bytes, "Q", JPEG_QUALITY, "strip", TRUE, NULL);
    g_object_unref(image);
    g_atomic_pointer_set(&taker->picture, error ? NULL : g_bytes_new_take(data, bytes));
    loop_task_wake(taker->delivery);
}

static void deliver_pictures(void *user) {
    camera *taker = user;
    g_autoptr(GBytes) picture = g_steal_pointer(&taker->picture);
    taker->is_busy = false;
    while (taker->orders->len > 0 && g_array_index(taker->orders, order, 0).is_taken) {
        order first = g_array_index(taker->orders, order, 0);
        g_array_remove_index(taker->orders, 0);
        first.deliver(first.user, picture);
    }
}

camera *camera_new(camera_format format) {
    camera *taker = g_new(camera, 1);
    *taker = (camera){.format = format,
                      .worker = g_thread_pool_new(encode, NULL, 1, TRUE, NULL),
                      .delivery = loop_task_new(deliver_pictures, taker),
                      .orders = g_array_new(FALSE, FALSE, sizeof(order))};
    return taker;
}

void camera_free(camera *taker) {
    g_thread_pool_free(taker->worker, FALSE, TRUE);
    loop_task_free(taker->delivery);
    g_array_unref(taker->orders);
    g_bytes_unref(taker->picture);
    g_free(taker->pixels);
    g_free(taker);
}

void camera_order(camera *taker, camera_delivery deliver, void *user) {
    order placed = {deliver, user, false};
    g_array_append_val(taker->orders, placed);
}

void camera_cancel(camera *taker, const void *user) {
    for (guint i = taker->orders->len; i-- > 0;)
        if (g_array_index(taker->orders, order, i).user == user)
            g_array_remove_index(taker->orders, i);
}

static void copy_frame(camera *taker, stage *playing) {
    const uint8_t *frame = stage_frame(playing);
    taker->width = playing->config.width;
    taker->height = playing->config.height;
    taker->bands = playing->config.background == SWARM_CLEAR ? 4 : 3;
    size_t count = stage_frame_bytes(playing) / 4, bands = (size_t)taker->bands;
    uint8_t *pixels = taker->pixels = g_realloc(taker->pixels, count * 4);
    for (size_t i = 0; i < count; i++) /* with three bands, each alpha is overwritten by the next red */
        memcpy(pixels + i * bands, frame + i * 4, 4);
}

void camera_update(camera *taker, stage *playing) {
    if (taker->is_busy || taker->orders->len == 0)
        return;
    copy_frame(taker, playing);
    for (guint i = 0; i < taker->orders->len; i++)
        g_array_index(taker->orders, order, i).is_taken = true;
    taker->is_busy = true;
    g_thread_pool_push(taker->worker, taker, NULL);
}
