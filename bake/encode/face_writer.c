/* bake_face: runs the steps and lays their results out as a .face file. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../../src/swarmface.h"
#include "encode.h"

enum {
    SEEDS = 10100, /* the skin's share of the default 12,000 particles */
    FIT_MARGIN_PX = 10,
    GROUP_SEEDS = 255,
    SEEDS_PER_PIXEL = 4 /* a seed has half-pixel precision, so more would only be stacked */
};

/* A group for every cell, one more for each that the lips cut, and one more for every full group. */
enum { MOST_GROUPS = SWARM_CELL_COLUMNS * SWARM_CELL_ROWS + 6 * SWARM_CELL_COLUMNS + SEEDS / GROUP_SEEDS };
enum { MOST_PART_BYTES = 1200 };
_Static_assert(SWARM_FACE_HEADER_BYTES + 7 * SWARM_SECTION_HEADER_BYTES + MOST_PART_BYTES + SWARM_LOOK_BYTES +
                       SWARM_RIG_BYTES + SWARM_DEPTH_BYTES + SWARM_CLIMB_BYTES + MOST_GROUPS * SWARM_GROUP_BYTES +
                       SEEDS * SWARM_SEED_BYTES <=
                   BAKE_FACE_BYTES,
               "every face fits");

typedef struct {
    uint32_t group; /* row, column, flags: the order in the file */
    int rank;       /* the order of placing, kept within a group */
} sorted_seed;

typedef struct {
    encode_plane target;
    encode_tints tints;
    encode_seed seeds[SEEDS];
    sorted_seed order[SEEDS];
    int count;
    float full_light;
} baking;

static uint8_t *put(uint8_t *at, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        *at++ = (uint8_t)(value >> (8 * i));
    return at;
}

static uint8_t *put_section(uint8_t *at, const char tag[4], int bytes) {
    memcpy(at, tag, 4);
    return put(at + 4, (uint32_t)bytes, 4);
}

static int compare_seeds(const void *left, const void *right) {
    const sorted_seed *a = left;
    const sorted_seed *b = right;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return a->rank - b->rank;
}

static void sort_into_groups(const bake_maps *maps, baking *work) {
    for (int i = 0; i < work->count; i++) {
        const encode_seed *seed = &work->seeds[i];
        int flags = 0;
        if (maps->rigged && encode_is_below_lips(&maps->rig, ((float)seed->x + 0.5F) / 2, ((float)seed->y + 0.5F) / 2))
            flags |= SWARM_GROUP_BELOW_LIPS;
        work->order[i] = (sorted_seed){(uint32_t)((seed->y / 16) << 16 | (seed->x / 16) << 8 | flags), i};
    }
    qsort(work->order, (size_t)work->count, sizeof work->order[0], compare_seeds);
}

static int group_length(const baking *work, int first) {
    int length = 1;
    while (first + length < work->count && length < GROUP_SEEDS &&
           work->order[first + length].group == work->order[first].group)
        length++;
    return length;
}

static int count_groups(const baking *work) {
    int groups = 0;
    for (int first = 0; first < work->count; first += group_length(work, first))
        groups++;
    return groups;
}

static bool is_character(const bake_maps *maps) {
    return maps->character != NULL && maps->character->size > 0;
}

static bool is_painted(const bake_maps *maps) {
    return maps->character != NULL && maps->character->oval.half_width > 0;
}

static uint8_t *put_look(uint8_t *at, const bake_maps *maps, const baking *work) {
    bool is_fitted = is_character(maps) && maps->character->fit.x > 0;
    int width = is_fitted ? (int)maps->character->fit.x : SWARM_MIN_FIT;
    int height = is_fitted ? (int)maps->character->fit.y : SWARM_MIN_FIT;
    for (int i = 0; !is_fitted && i < work->count; i++) {
        width = swarm_max(width, swarm_abs(work->seeds[i].x - BAKE_WIDTH) + 2 * FIT_MARGIN_PX);
        height = swarm_max(height, swarm_abs(work->seeds[i].y - BAKE_HEIGHT) + 2 * FIT_MARGIN_PX);
    }
    /* The fuller way spans the canvas, so that a 320x240 frame keeps the maps' framing. */
    bool is_wide = width * BAKE_HEIGHT > height * BAKE_WIDTH;
    at = put_section(at, "LOOK", SWARM_LOOK_BYTES);
    at = put(at, (uint32_t)(is_wide ? BAKE_WIDTH : swarm_min(width, BAKE_WIDTH)), 2);
    at = put(at, (uint32_t)(is_wide ? swarm_min(height, BAKE_HEIGHT) : BAKE_HEIGHT), 2);
    float full_light = work->full_light < 255 ? work->full_light : 255;
    at = put(at, (uint32_t)swarm_max((int32_t)(full_light * 256), SWARM_MIN_FULL_LIGHT), 2);
    memcpy(at, work->tints.colours, sizeof work->tints.colours);
    return at + sizeof work->tints.colours;
}

static uint32_t rig_units(float px, int limit_px) {
    if (!(px > 0))
        return 0;
    return (uint32_t)((px < (float)limit_px ? px : (float)limit_px) * SWARM_PX);
}

static uint8_t *put_rig(uint8_t *at, const bake_rig *rig, const encode_plane *target) {
    at = put_section(at, "RIGP", SWARM_RIG_BYTES);
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        at = put(at, rig_units(rig->points[i].x, BAKE_WIDTH), 2);
        at = put(at, rig_units(rig->points[i].y, BAKE_HEIGHT), 2);
    }
    at = put(at, rig_units(rig->iris_radius < 1 ? 1 : rig->iris_radius, 32), 2);
    for (int side = 0; side < 2; side++)
        *at++ = encode_lid_density(rig, target, side);
    return at;
}

/* Each corner takes the mean of the lit depth round it, so that a dark background does not drag on the outline. */
static uint8_t *put_depth(uint8_t *at, const bake_maps *maps) {
    at = put_section(at, "DPTH", SWARM_DEPTH_BYTES);
    for (int corner = 0; corner < SWARM_DEPTH_BYTES; corner++) {
        int centre_x = corner % (SWARM_CELL_COLUMNS + 1) * SWARM_CELL_PX;
        int centre_y = corner / (SWARM_CELL_COLUMNS + 1) * SWARM_CELL_PX;
        int sum = 0;
        int weights = 0;
        for (int dy = -SWARM_CELL_PX; dy < SWARM_CELL_PX; dy++) {
            for (int dx = -SWARM_CELL_PX; dx < SWARM_CELL_PX; dx++) {
                int pixel = swarm_clamp(centre_y + dy, 0, BAKE_HEIGHT - 1) * BAKE_WIDTH +
                            swarm_clamp(centre_x + dx, 0, BAKE_WIDTH - 1);
                int weight = (2 * SWARM_CELL_PX - swarm_abs(2 * dx + 1)) * (2 * SWARM_CELL_PX - swarm_abs(2 * dy + 1)) *
                             (maps->density[pixel] > 0 ? 64 : 1);
                sum += weight * maps->depth[pixel];
                weights += weight;
            }
        }
        *at++ = (uint8_t)(sum / weights);
    }
    return at;
}

static uint8_t tint_of(const baking *work, int sorted) {
    const encode_seed *seed = &work->seeds[work->order[sorted].rank];
    return work->tints.of_pixel[seed->y / 2 * BAKE_WIDTH + seed->x / 2];
}

static uint32_t commonest_tint(const baking *work, int first) {
    int votes[SWARM_FACE_TINTS] = {0};
    uint8_t commonest = 0;
    for (int i = first + group_length(work, first) - 1; i >= first; i--) {
        if (++votes[tint_of(work, i)] > votes[commonest])
            commonest = tint_of(work, i);
    }
    return commonest;
}

static uint8_t *put_groups_and_seeds(uint8_t *at, const baking *work) {
    at = put_section(at, "CELL", count_groups(work) * SWARM_GROUP_BYTES);
    for (int first = 0; first < work->count; first += group_length(work, first)) {
        uint32_t key = work->order[first].group | commonest_tint(work, first);
        swarm_group group = {(uint8_t)(key >> 8), (uint8_t)(key >> 16), (uint8_t)group_length(work, first),
                             (uint8_t)key};
        memcpy(at, &group, SWARM_GROUP_BYTES);
        at += SWARM_GROUP_BYTES;
    }
    at = put_section(at, "SEED", work->count * SWARM_SEED_BYTES);
    for (int i = 0; i < work->count; i++) {
        const encode_seed *seed = &work->seeds[work->order[i].rank];
        *at++ = (uint8_t)((seed->y % 16) << 4 | seed->x % 16);
        *at++ = (uint8_t)(seed->layer * SWARM_FLOWS + seed->flow);
        *at++ = (uint8_t)((seed->light & ~SWARM_GROUP_TINT_MASK) | tint_of(work, i));
    }
    return at;
}

static uint8_t *put_parts(uint8_t *at, const bake_character *who) {
    uint8_t *records = at + SWARM_SECTION_HEADER_BYTES;
    uint8_t *end = encode_parts(records, who);
    put_section(at, "PART", (int)(end - records));
    return end;
}

static uint8_t *put_oval(uint8_t *at, const bake_oval *oval) {
    at = put(put_section(at, "OVAL", SWARM_OVAL_BYTES), oval->half_width, 1);
    memcpy(at, oval->edges, sizeof oval->edges);
    return at + sizeof oval->edges;
}

static size_t put_file(uint8_t *face, const bake_maps *maps, const baking *work) {
    uint8_t *at = put_look(face + SWARM_FACE_HEADER_BYTES, maps, work);
    if (maps->rigged)
        at = put_rig(at, &maps->rig, &work->target);
    if (is_painted(maps))
        at = put_oval(at, &maps->character->oval);
    else if (maps->character != NULL)
        at = put_parts(at, maps->character);
    if (work->count > 0) {
        at = put_section(put_groups_and_seeds(put_depth(at, maps), work), "CLMB", SWARM_CLIMB_BYTES);
        encode_climb(maps, at);
        at += SWARM_CLIMB_BYTES;
    }
    size_t bytes = (size_t)(at - face);
    bool is_cartoon = is_character(maps) || is_painted(maps);
    put(put_section(face, SWARM_FACE_MAGIC, 0), is_cartoon ? SWARM_CHARACTER_VERSION : SWARM_FACE_VERSION, 4);
    put(face + SWARM_FACE_LENGTH_AT, (uint32_t)bytes, 4);
    put(face + SWARM_FACE_CHECKSUM_AT, swarm_face_checksum(face + SWARM_FACE_VERSION_AT, bytes - SWARM_FACE_VERSION_AT),
        4);
    return bytes;
}

static const char *place_seeds(const bake_maps *maps, bool draft, baking *work) {
    const bake_character *who = maps->character;
    if (who != NULL && who->full_light > 0) {
        work->count = swarm_min(who->seed_count, SEEDS);
        work->full_light = who->full_light;
        for (int i = 0; i < work->count; i++)
            work->seeds[i] = who->seeds[i];
        return NULL;
    }
    int lit_pixels = 0;
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++)
        lit_pixels += work->target.values[pixel] > 0;
    if (lit_pixels == 0)
        return "the density map is black, so no particle can be born";
    work->count = swarm_clamp(lit_pixels * SEEDS_PER_PIXEL, SWARM_MIN_SEEDS, SEEDS);
    work->full_light = encode_place_seeds(&work->target, maps->rigged ? &maps->rig : NULL, work->seeds, work->count,
                                          (encode_sowing){.is_draft = draft});
    return work->full_light > 0 ? NULL : "there is not enough memory";
}

/* Partly by the seeds and partly by the exposure: faint seeds fade in steps, and a low exposure dims the effects. */
static void dim_skin(baking *work, float share) {
    float root = sqrtf(fminf(share, 1));
    for (int i = 0; i < work->count; i++)
        work->seeds[i].light = (uint8_t)((float)work->seeds[i].light * root);
    work->full_light /= root;
}

static bool has_too_many_corners(const bake_character *who) {
    int corners = 0;
    for (int i = 0; i < who->patch_count; i++)
        corners += who->patches[i].corner_count;
    return corners > SWARM_MOST_PATCH_CORNERS;
}

static const char *bake_with(const bake_maps *maps, bool draft, baking *work, uint8_t *face, size_t *face_bytes) {
    const bake_character *who = maps->character;
    if (who != NULL && has_too_many_corners(who))
        return "the outlines have too many corners";
    encode_target(maps, &work->target);
    const char *problem = place_seeds(maps, draft, work);
    if (problem != NULL)
        return problem;
    if (who != NULL && who->skin_share > 0)
        dim_skin(work, who->skin_share);
    if (is_character(maps) || is_painted(maps)) {
        memcpy(work->tints.colours, who->tints, sizeof who->tints);
        memcpy(work->tints.of_pixel, who->tint_of_pixel, sizeof who->tint_of_pixel);
    } else {
        encode_find_tints(maps, &work->target, &work->tints);
    }
    sort_into_groups(maps, work);
    *face_bytes = put_file(face, maps, work);
    if (swarm_check_face(&(swarm_face){NULL, face, *face_bytes}) != SWARM_OK)
        return "the eyes or the mouth are too small, off the canvas, or have left and right swapped";
    return NULL;
}

static const char *bake(const bake_maps *maps, bool draft, uint8_t *face, size_t *face_bytes) {
    baking *work = malloc(sizeof *work);
    if (work == NULL)
        return "there is not enough memory";
    const char *problem = bake_with(maps, draft, work, face, face_bytes);
    free(work);
    return problem;
}

const char *bake_face(const bake_maps *maps, uint8_t face[BAKE_FACE_BYTES], size_t *face_bytes) {
    return bake(maps, false, face, face_bytes);
}

const char *bake_draft_face(const bake_maps *maps, uint8_t face[BAKE_FACE_BYTES], size_t *face_bytes) {
    return bake(maps, true, face, face_bytes);
}
