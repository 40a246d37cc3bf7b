#include "particles.h"

#include <glib.h>
#include <time.h>

enum {
    PANEL_PARTICLES = 12000,
    PANEL_SIDE = 240,
    LARGEST_PANEL_SIDE = 480,
    SHARE_OF_FRAME_PERCENT = 60, /* the rest is for the window, the sound, and frames that cost more */
    TIMED_FRAMES = 3,
    TIMED_STEP_MS = 16
};

bool particles_outgrow_panels(const swarm_config *config) {
    return MIN(config->width, config->height) > LARGEST_PANEL_SIDE;
}

uint32_t particles_for_area(const swarm_config *config) {
    uint64_t side = MIN(config->width, config->height);
    if (config->particles > 0 || config->style != SWARM_STYLE_SOFT || side <= PANEL_SIDE)
        return config->particles;
    return (uint32_t)MIN(PANEL_PARTICLES * side * side / (PANEL_SIDE * PANEL_SIDE), SWARM_MAX_PARTICLES);
}

/* This thread's own, which other programs do not lengthen. */
static double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* The quickest of a few frames; 0 if there is no such face. */
static double frame_ms(swarm_config config, uint32_t particles) {
    config.particles = particles;
    size_t bytes = swarm_memory_needed(&config), stride = (size_t)config.width * 4;
    g_autofree void *memory = g_malloc(bytes), *pixels = g_malloc(stride * config.height);
    swarm *face;
    if (swarm_init(&face, &config, memory, bytes) != SWARM_OK)
        return 0;
    swarm_step(face, 0);
    double least_ms = G_MAXDOUBLE;
    for (uint32_t frame = 1; frame <= TIMED_FRAMES; frame++) {
        double start_ms = processor_ms();
        swarm_step(face, frame * TIMED_STEP_MS);
        swarm_draw(face, 0, config.height, pixels, stride);
        double spent_ms = processor_ms() - start_ms;
        least_ms = MIN(least_ms, spent_ms);
    }
    return least_ms;
}

/* A frame's cost is a part for its pixels and a part for each particle, so two counts give the line. Where the pixels
 * alone are too slow, particles may still add a quarter to that. */
uint32_t particles_for_frame_rate(const swarm_config *config, uint32_t fps) {
    uint32_t wanted = particles_for_area(config);
    if (config->particles > 0 || wanted <= PANEL_PARTICLES)
        return wanted;
    double allowed_ms = 1000.0 / fps * SHARE_OF_FRAME_PERCENT / 100, most_ms = frame_ms(*config, wanted);
    if (most_ms <= allowed_ms)
        return wanted;
    double least_ms = frame_ms(*config, PANEL_PARTICLES);
    allowed_ms = MAX(allowed_ms, least_ms * 1.25);
    if (most_ms <= allowed_ms)
        return wanted;
    return PANEL_PARTICLES + (uint32_t)((wanted - PANEL_PARTICLES) * (allowed_ms - least_ms) / (most_ms - least_ms));
}
