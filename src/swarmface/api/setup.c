/* From a configuration to a face that is ready to draw: checking, sizing and laying out the lent memory. */
#include "direct.h"
#include "instance.h"

enum { ALIGNMENT = 8, SOFT_PARTICLES = 12000, CLASSIC_PARTICLES = 2000, PREFLIGHT_STEPS = 36, PREFLIGHT_STEP_MS = 90 };

typedef struct {
    swarm_face_view face;
    swarm_rect viewport;
    swarm_stage stage;
    swarm_store store;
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

static swarm_rect viewport_of(const swarm_config *config) {
    swarm_rect given = config->viewport;
    bool is_whole = given.x == 0 && given.y == 0 && given.width == 0 && given.height == 0;
    return is_whole ? (swarm_rect){0, 0, (int16_t)config->width, (int16_t)config->height} : given;
}

static swarm_error check_config(const swarm_config *config) {
    if (config == NULL)
        return SWARM_ERROR_ARGUMENT;
    if (swarm_min(config->width, config->height) < SWARM_MIN_SIDE ||
        swarm_max(config->width, config->height) > SWARM_MAX_SIDE)
        return SWARM_ERROR_SIZE;
    swarm_rect view = viewport_of(config);
    if (view.x < 0 || view.y < 0 || swarm_min(view.width, view.height) < SWARM_MIN_SIDE ||
        view.x + view.width > config->width || view.y + view.height > config->height)
        return SWARM_ERROR_VIEWPORT;
    if (config->particles != 0 && (config->particles < SWARM_MIN_PARTICLES || config->particles > SWARM_MAX_PARTICLES))
        return SWARM_ERROR_PARTICLES;
    bool lacks_table = (config->face_count > 0 && config->faces == NULL) ||
                       (config->verb_count > 0 && config->verbs == NULL) ||
                       (config->emotion_count > 0 && config->emotions == NULL);
    if (lacks_table || config->rotation % 90 != 0 || config->rotation > 270 || (unsigned)config->format > SWARM_MONO1 ||
        (unsigned)config->style > SWARM_STYLE_CLASSIC)
        return SWARM_ERROR_ARGUMENT;
    return SWARM_OK;
}

static uint32_t particles_for(const swarm_config *config, int32_t scale_q8) {
    if (config->particles != 0)
        return config->particles;
    /* A small screen has too few pixels to show them all. Soft ones add up, so more of them still smooth it. */
    int32_t share_q8 = swarm_min(scale_q8, 256);
    if (config->style == SWARM_STYLE_SOFT)
        return (uint32_t)swarm_min(2 * share_q8, 256) * SOFT_PARTICLES >> 8;
    return (uint32_t)swarm_max(share_q8 * share_q8 * CLASSIC_PARTICLES >> 16, 2 * SWARM_MIN_PARTICLES);
}

/* A soft splat spans the gap between neighbours. When particles are few it stops short, as sparks beat blobs. */
static int32_t splat_px_for(swarm_style style, int32_t scale_q8, uint32_t particles) {
    if (style == SWARM_STYLE_CLASSIC)
        return 1 + 2 * swarm_clamp((scale_q8 + 100) >> 8, 1, (SWARM_MAX_SPLAT_PX - 1) / 2);
    int32_t spacing_q8 = swarm_sqrt((SOFT_PARTICLES << 16) / particles);
    if (spacing_q8 > 256)
        spacing_q8 = 256 + (spacing_q8 - 256) / 8;
    /* 2x2 splats are several times quicker than any other, so they serve for as long as they look well. */
    int32_t gap_q8 = (scale_q8 * spacing_q8) >> 8;
    return gap_q8 < 370 ? 2 : swarm_min((gap_q8 * 5 / 2 + 96) >> 8, SWARM_MAX_SPLAT_PX);
}

static swarm_error make_plan(const swarm_config *config, plan *out) {
    swarm_error error = check_config(config);
    if (error == SWARM_OK)
        error = swarm_face_open(&config->face, &out->face);
    if (error != SWARM_OK)
        return error;
    out->viewport = viewport_of(config);
    swarm_stage_frame(&out->stage, out->viewport.width, out->viewport.height, config->rotation);
    swarm_stage_fit(&out->stage, out->face.fit_width, out->face.fit_height);
    int32_t scale_q8 = swarm_stage_scale_q8(&out->stage);
    swarm_store_plan(&out->store, particles_for(config, scale_q8), out->viewport.height);
    swarm_stage_set_splat(&out->stage, splat_px_for(config->style, scale_q8, out->store.count));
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
    swarm_word *sums;
    uint8_t *ramp;
    swarm_row_history *history;
} pieces;

static pieces reserve_pieces(arena *block, const swarm_config *config, const plan *layout) {
    pieces out;
    out.face = reserve(block, sizeof(swarm));
    out.heads[0] = reserve(block, swarm_store_heads_bytes(&layout->store));
    out.heads[1] = reserve(block, swarm_store_heads_bytes(&layout->store));
    out.field = reserve(block, swarm_field_bytes(&layout->stage));
    out.sums = reserve(block, swarm_splatter_sum_bytes(layout->stage.width, layout->stage.splat_px));
    out.ramp = reserve(block, swarm_ramp_bytes(config->format));
    out.history = reserve(block, (size_t)layout->viewport.height * sizeof(swarm_row_history));
    return out;
}

/* Each block has room to be aligned. */
static swarm_blocks measure(const swarm_config *config, const plan *layout) {
    arena first = {NULL, 0};
    reserve_pieces(&first, config, layout);
    size_t half = swarm_store_half_bytes(&layout->store);
    return (swarm_blocks){.bytes = {first.used + ALIGNMENT, half + ALIGNMENT, half + ALIGNMENT}};
}

static void *aligned(void *memory) {
    return (uint8_t *)memory + (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT;
}

/* Flies unseen for a while, so that the first frame already shows a flock. */
static void preflight(swarm *face) {
    swarm_lifecycle *lifecycle = &face->actor.lifecycle;
    swarm_lifecycle untouched = *lifecycle;
    lifecycle->sleep_after_ms = 0;
    swarm_lifecycle_scatter(lifecycle);
    for (int step = 0; step < PREFLIGHT_STEPS; step++)
        swarm_advance(face, PREFLIGHT_STEP_MS);
    *lifecycle = untouched;
    swarm_lifecycle_regather(lifecycle);
}

static swarm *build(const swarm_config *config, const plan *layout, const swarm_blocks *blocks) {
    arena first = {aligned(blocks->memory[0]), 0};
    pieces parts = reserve_pieces(&first, config, layout);
    swarm_fill(first.memory, first.memory + first.used, 0);
    swarm *face = parts.face;
    face->config = *config;
    face->viewport = layout->viewport;
    swarm_direct_start(face, &layout->face, layout->store.count);

    swarm_sim *sim = &face->sim;
    sim->store = layout->store;
    sim->store.halves[0] = aligned(blocks->memory[1]);
    sim->store.halves[1] = aligned(blocks->memory[2]);
    sim->store.shown = parts.heads[0];
    sim->store.filling = parts.heads[1];
    sim->context.stage = layout->stage;
    sim->context.style = config->style;
    sim->context.flight.field.entries = parts.field;
    swarm_sim_start(sim, &layout->face, config->seed);

    swarm_bands *bands = &face->bands;
    bands->store = &sim->store;
    bands->viewport = layout->viewport;
    bands->frame_width = config->width;
    bands->frame_height = config->height;
    bands->history = parts.history;
    bands->ramp.pixels = parts.ramp;
    bands->ramp.format = config->format;
    swarm_splatter_start(&bands->splatter, parts.sums, &layout->stage, config->style);
    swarm_bands_start(bands);

    swarm_advance(face, 0);
    if (config->start_scattered)
        preflight(face);
    return face;
}

swarm_error swarm_blocks_needed(const swarm_config *config, swarm_blocks *blocks) {
    plan layout;
    swarm_error error = blocks != NULL ? make_plan(config, &layout) : SWARM_ERROR_ARGUMENT;
    if (error == SWARM_OK)
        *blocks = measure(config, &layout);
    return error;
}

swarm_error swarm_init_blocks(swarm **face, const swarm_config *config, const swarm_blocks *blocks) {
    plan layout;
    swarm_error error = face != NULL && blocks != NULL ? make_plan(config, &layout) : SWARM_ERROR_ARGUMENT;
    if (error != SWARM_OK)
        return error;
    swarm_blocks needed = measure(config, &layout);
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
