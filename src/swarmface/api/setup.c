/* From a configuration to a face that is ready to draw: checking, sizing and laying out the lent memory. */
#include "direct.h"
#include "instance.h"

enum { ALIGNMENT = 8, CLASSIC_PARTICLES = 2000 };

typedef struct {
    swarm_face_view face;
    swarm_rect viewport;
    swarm_stage stage;
    swarm_framing framing;
    swarm_store store;
    swarm_field field;
    swarm_pixels pixels;
    int32_t ink_smoothing;
} plan;

/* Hands out pieces of a block in order; with no memory, it only measures. */
typedef struct {
    uint8_t *memory;
    size_t used;
} arena;

swarm_config swarm_defaults(const swarm_face *face, int width, int height) {
    swarm_config config = {.width = (uint16_t)swarm_clamp(width, 0, UINT16_MAX),
                           .height = (uint16_t)swarm_clamp(height, 0, UINT16_MAX),
                           .seed = 1};
    if (face != NULL)
        config.face = *face;
    return config;
}

bool swarm_fit_viewport(const swarm_config *config, swarm_rect *view) {
    if (view->x == 0 && view->y == 0 && view->width == 0 && view->height == 0) {
        view->width = (int16_t)config->width;
        view->height = (int16_t)config->height;
    }
    return view->x >= 0 && view->y >= 0 && swarm_min(view->width, view->height) >= SWARM_MIN_SIDE &&
           view->x + view->width <= config->width && view->y + view->height <= config->height;
}

static swarm_error check_config(const swarm_config *config, swarm_rect *viewport) {
    if (config == NULL)
        return SWARM_ERROR_ARGUMENT;
    if (swarm_min(config->width, config->height) < SWARM_MIN_SIDE ||
        swarm_max(config->width, config->height) > SWARM_MAX_SIDE)
        return SWARM_ERROR_SIZE;
    *viewport = config->viewport;
    if (!swarm_fit_viewport(config, viewport))
        return SWARM_ERROR_VIEWPORT;
    if (config->particles != 0 && (config->particles < SWARM_MIN_PARTICLES || config->particles > SWARM_MAX_PARTICLES))
        return SWARM_ERROR_PARTICLES;
    bool lacks_table = (config->face_count > 0 && config->faces == NULL) ||
                       (config->verb_count > 0 && config->verbs == NULL) ||
                       (config->emotion_count > 0 && config->emotions == NULL);
    bool can_be_clear = config->background == SWARM_CLEAR && config->format == SWARM_RGBA8888;
    bool is_power_of_two = (config->align_px & (config->align_px - 1)) == 0;
    if ((config->background > 0xFFFFFF && !can_be_clear) || config->align_px > 8 || !is_power_of_two)
        return SWARM_ERROR_ARGUMENT;
    if (lacks_table || config->rotation % 90 != 0 || config->rotation > 270 || (unsigned)config->format > SWARM_MONO1 ||
        (unsigned)config->style > SWARM_STYLE_CLASSIC)
        return SWARM_ERROR_ARGUMENT;
    return SWARM_OK;
}

/* Only a face with no skin makes do with fewer, and then only if every face that it may become does too. */
static uint32_t soft_particles_for(const swarm_config *config, const swarm_face_view *first) {
    uint32_t most = first->seed_count > 0 ? SWARM_USUAL_PARTICLES : first->particles;
    for (size_t i = 0; i < config->face_count && most < SWARM_USUAL_PARTICLES; i++) {
        swarm_face_view other;
        if (swarm_face_open_quickly(&config->faces[i], &other) == SWARM_OK)
            most = other.seed_count > 0 ? SWARM_USUAL_PARTICLES : (uint32_t)swarm_max((int32_t)most, other.particles);
    }
    return most;
}

/* The count follows from the screen, not from the shape of the first face, which must not spoil the next. */
static uint32_t particles_for(const swarm_config *config, const plan *layout) {
    if (config->particles != 0)
        return config->particles;
    /* A small screen has too few pixels to show them all. Soft ones add up, so more of them still smooth it. */
    int32_t share_q8 =
        swarm_min(swarm_min(layout->viewport.width, layout->viewport.height) * 256 / SWARM_CANVAS_HEIGHT, 256);
    if (config->style == SWARM_STYLE_CLASSIC)
        return (uint32_t)swarm_max(share_q8 * share_q8 * CLASSIC_PARTICLES >> 16, 2 * SWARM_MIN_PARTICLES);
    return (uint32_t)swarm_min(swarm_min(2 * share_q8, 256) * SWARM_USUAL_PARTICLES >> 8,
                               (int32_t)soft_particles_for(config, &layout->face));
}

static swarm_error make_plan(const swarm_config *config, plan *out) {
    swarm_error error = check_config(config, &out->viewport);
    if (error == SWARM_OK)
        error = (config->start_in_slices ? swarm_face_open_quickly : swarm_face_open)(&config->face, &out->face);
    if (error != SWARM_OK)
        return error;
    swarm_pixels_set(&out->pixels, config->format, config->background);
    out->ink_smoothing = swarm_ink_smoothing_for(swarm_min(config->width, config->height));
    out->field = (swarm_field){0};
    swarm_field_plan(&out->field, config->width, config->height);
    /* The viewport may later grow to the whole frame. */
    swarm_store_plan(&out->store, particles_for(config, out), config->height);
    swarm_framing_start(&out->framing, &out->stage, config, out->store.count);
    return SWARM_OK;
}

static void *reserve(arena *block, size_t bytes) {
    size_t at = block->used;
    block->used += (bytes + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    return block->memory != NULL ? block->memory + at : NULL;
}

/* The pieces of the first block. */
typedef struct {
    swarm *face;
    uint16_t *heads[2];
    uint32_t *field;
    swarm_splat_table *splats;
    swarm_span *spill;
    uint8_t *opacity, *ramp;
    swarm_corner *corners;
    swarm_row_history *history;
} pieces;

/* Returns the bytes that they take. `memory` is NULL to measure them. */
static size_t reserve_pieces(pieces *out, void *memory, const swarm_config *config, const plan *layout) {
    arena block = {memory, 0};
    out->face = reserve(&block, sizeof(swarm));
    size_t heads_bytes = swarm_store_heads_bytes(&layout->store);
    out->heads[0] = reserve(&block, heads_bytes);
    out->heads[1] = reserve(&block, heads_bytes);
    out->field = reserve(&block, swarm_field_bytes(&layout->field));
    size_t ring_rows = 2 * (size_t)swarm_splatter_pairs(layout->framing.widest_splat_px);
    out->spill = reserve(&block, ring_rows * sizeof(swarm_span));
    out->splats = reserve(&block, swarm_splatter_bytes(config->width, layout->framing.widest_splat_px));
    out->corners = reserve(&block, sizeof(swarm_corner) * SWARM_INK_CORNERS << layout->ink_smoothing);
    out->opacity = swarm_pixels_are_on_black(&layout->pixels) ? NULL : reserve(&block, ring_rows * config->width);
    out->ramp = reserve(&block, swarm_ramp_bytes(&layout->pixels));
    out->history = reserve(&block, config->height * sizeof(swarm_row_history));
    return block.used;
}

/* Each block has room to be aligned. */
static void measure(swarm_blocks *needed, const swarm_config *config, const plan *layout) {
    pieces unused;
    size_t first = reserve_pieces(&unused, NULL, config, layout);
    size_t half = swarm_store_half_bytes(&layout->store);
    *needed = (swarm_blocks){.bytes = {first + ALIGNMENT, half + ALIGNMENT, half + ALIGNMENT}};
}

static void *aligned(void *memory) {
    return (uint8_t *)memory + (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT;
}

static swarm *build(const swarm_config *config, const plan *layout, const swarm_blocks *blocks) {
    uint8_t *first = aligned(blocks->memory[0]);
    pieces parts;
    swarm_fill(first, first + reserve_pieces(&parts, first, config, layout), 0);
    swarm *face = parts.face;
    face->config = *config;
    face->viewport = layout->viewport;
    swarm_direct_start(face, &layout->face);

    swarm_sim *sim = &face->engine.sim;
    sim->store = layout->store;
    sim->store.halves[0] = aligned(blocks->memory[1]);
    sim->store.halves[1] = aligned(blocks->memory[2]);
    sim->store.shown = parts.heads[0];
    sim->store.filling = parts.heads[1];
    sim->framing = layout->framing;
    sim->uses_all = config->particles != 0;
    sim->context.stage = layout->stage;
    sim->context.style = config->style;
    sim->context.flight.field = layout->field;
    sim->context.flight.field.entries = parts.field;
    swarm_sim_start(sim, &layout->face, config->seed);

    swarm_bands *bands = &face->engine.bands;
    bands->history = parts.history;
    bands->align_px = swarm_max(config->align_px, 1);
    bands->rows.store = &sim->store;
    bands->rows.frame = layout->framing.frame;
    bands->rows.is_round = config->round;
    bands->rows.spill = parts.spill;
    bands->rows.opacity = parts.opacity;
    bands->rows.ink.corners = parts.corners;
    bands->rows.ink.smoothing = layout->ink_smoothing;
    bands->rows.ramp.entries = parts.ramp;
    bands->rows.ramp.pixels = layout->pixels;
    bands->rows.splatter.table = parts.splats;
    bands->rows.splatter.style = config->style;
    swarm_bands_start(bands, &layout->viewport);

    if (!config->start_in_slices) {
        face->engine.start_stage = SWARM_RESETTING;
        swarm_finish_starting(face);
    }
    return face;
}

swarm_error swarm_blocks_needed(const swarm_config *config, swarm_blocks *blocks) {
    plan layout;
    swarm_error error = blocks != NULL ? make_plan(config, &layout) : SWARM_ERROR_ARGUMENT;
    if (error == SWARM_OK)
        measure(blocks, config, &layout);
    return error;
}

swarm_error swarm_init_blocks(swarm **face, const swarm_config *config, const swarm_blocks *blocks) {
    plan layout;
    swarm_error error = face != NULL && blocks != NULL ? make_plan(config, &layout) : SWARM_ERROR_ARGUMENT;
    if (error != SWARM_OK)
        return error;
    swarm_blocks needed;
    measure(&needed, config, &layout);
    for (int i = 0; i < SWARM_BLOCKS; i++) {
        if (blocks->memory[i] == NULL || blocks->bytes[i] < needed.bytes[i])
            return SWARM_ERROR_MEMORY;
    }
    *face = build(config, &layout, blocks);
    return SWARM_OK;
}

size_t swarm_memory_needed(const swarm_config *config) {
    swarm_blocks blocks;
    return swarm_blocks_needed(config, &blocks) == SWARM_OK ? blocks.bytes[0] + blocks.bytes[1] + blocks.bytes[2] : 0;
}

swarm_error swarm_init(swarm **face, const swarm_config *config, void *memory, size_t bytes) {
    swarm_blocks blocks;
    swarm_error error = swarm_blocks_needed(config, &blocks);
    if (error != SWARM_OK)
        return error;
    if (memory == NULL || bytes < blocks.bytes[0] + blocks.bytes[1] + blocks.bytes[2])
        return SWARM_ERROR_MEMORY;
    blocks.memory[0] = memory;
    for (int i = 1; i < SWARM_BLOCKS; i++)
        blocks.memory[i] = (uint8_t *)blocks.memory[i - 1] + blocks.bytes[i - 1];
    return swarm_init_blocks(face, config, &blocks);
}
