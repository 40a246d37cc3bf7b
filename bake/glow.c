#include "glow.h"

#include <stdlib.h>
#include <string.h>

#include "../src/swarmface/draw/light.h"
#include "encode/encode.h"
#include "region.h"
#include "view.h"

enum {
    UNLIT = SWARM_FACE_TINTS, /* in place of a tint: black within a character, such as a nose */
    LEAST_AREA = 16,          /* px */
    LEAST_CORNERS = 5,
    HOLES = 3,
    HOLE_CORNERS = 8,
    PAINT_LIGHT = 32,
    MOST_PIECES = 48 /* of one tint that are weighed up */
};

/* Of the light in the dimmer parts of an area. No shadow can be darker than the glow, and a person needs shadows. */
static const float CHARACTER_SHARE = 0.65f, PERSON_SHARE = 0.53f;

static const swarm_landmark features[HOLES] = {SWARM_PUPIL_LEFT, SWARM_PUPIL_RIGHT, SWARM_MOUTH_CENTRE};

typedef struct {
    bake_region own, region; /* without its holes, and with them filled */
    int tint, area;
    float brightness; /* 1 is full light */
} area;

typedef struct {
    const bake_maps *maps;
    encode_plane target;
    encode_tints tints;
    area areas[SWARM_MOST_PATCHES]; /* the largest first */
    int area_count;
    bool has_face;
    bake_region left, own, piece, spare;
    bake_plane plane, scratch;
} survey;

static bool in_oval(bake_point at, bake_point centre, float across, float down) {
    return bake_distance((bake_point){(at.x - centre.x) / across, (at.y - centre.y) / down}, (bake_point){0, 0}) < 1;
}

/* A person's pupils, brows and open mouth are gaps in the light, so no glow may lie under them. */
static bool is_near_feature(const bake_rig *rig, bake_point at) {
    const bake_point *points = rig->points;
    float gap = bake_distance(points[SWARM_PUPIL_LEFT], points[SWARM_PUPIL_RIGHT]);
    int side = at.x > (points[SWARM_PUPIL_LEFT].x + points[SWARM_PUPIL_RIGHT].x) / 2;
    bake_point brow = bake_between(points[SWARM_BROW_INNER_LEFT + side], points[SWARM_BROW_OUTER_LEFT + side], 0.5f);
    bake_point eye = points[SWARM_PUPIL_LEFT + side], mouth = points[SWARM_MOUTH_CENTRE];
    float mouth_width = fabsf(points[SWARM_MOUTH_CORNER_LEFT + (at.x > mouth.x)].x - mouth.x);
    return in_oval(at, bake_between(eye, brow, 0.45f), 0.42f * gap, fabsf(eye.y - brow.y) / 2 + 0.2f * gap) ||
           in_oval(at, mouth, mouth_width + 0.1f * gap, 0.17f * gap);
}

/* Leaves in `plane` how much of each pixel's neighbourhood has that tint. */
static void find_tint(survey *work, int tint) {
    const bake_maps *maps = work->maps;
    float dimmest = !maps->rigged ? 0.42f : tint == 0 ? 0.22f : 0.05f;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bool is_lit = work->target.values[i] > dimmest;
        bool is_kept = !maps->rigged || !is_near_feature(&maps->rig, bake_pixel_centre(i));
        work->plane[i] = is_kept && (is_lit ? work->tints.of_pixel[i] : UNLIT) == tint ? 1 : 0;
    }
    bake_blur(work->plane, maps->rigged ? 2 : 0.8f);
}

static bool covers_feature(const bake_maps *maps, const bake_region region) {
    bool covers = false;
    for (int feature = 0; feature < HOLES && maps->rigged; feature++)
        covers = covers || region[bake_pixel_at(maps->rig.points[features[feature]])];
    return covers;
}

static void keep_if_large(survey *work, int tint) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->scratch[i] = work->piece[i] ? 1 : 0;
    float brightness = bake_quantile(work->target.values, work->scratch, 0.3f, 0, 1.5f);
    int own_size = bake_area(work->piece);
    memcpy(work->own, work->piece, sizeof work->own);
    bake_fill_holes(work->piece, work->spare);
    int size = bake_area(work->piece), place = work->area_count;
    while (place > 0 && work->areas[place - 1].area < size)
        place--;
    bool is_outline = tint != 0 && 2 * own_size < size; /* its tint would flood all that it surrounds */
    /* There are corners enough to cut the features out of only one area, so a hood or a lens goes without. */
    bool is_second = covers_feature(work->maps, work->piece) && (tint != 0 || work->has_face);
    work->has_face = work->has_face || covers_feature(work->maps, work->piece);
    if (size < LEAST_AREA || is_outline || is_second || place == SWARM_MOST_PATCHES)
        return;
    work->area_count += work->area_count < SWARM_MOST_PATCHES;
    area *kept = &work->areas[place];
    memmove(kept + 1, kept, (size_t)(work->area_count - 1 - place) * sizeof *kept);
    memcpy(kept->region, work->piece, sizeof work->piece);
    memcpy(kept->own, work->own, sizeof work->own);
    kept->tint = tint;
    kept->area = size;
    kept->brightness = brightness;
}

/* The tint of the smallest of the first `count` areas that holds the pixel, or -1. */
static int tint_under(const survey *work, int count, int index) {
    while (count > 0 && !work->areas[count - 1].region[index])
        count--;
    return count > 0 ? work->areas[count - 1].tint : -1;
}

/* Moves the piece at that pixel out of `left`, into `piece`. */
static void take_piece(survey *work, int start) {
    bake_piece_at(work->left, start, work->piece);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->left[i] = work->left[i] && !work->piece[i];
}

static void find_areas(survey *work, int tint) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->left[i] = work->plane[i] > 0.62f && (tint != UNLIT || tint_under(work, work->area_count, i) >= 0);
    const bool *start;
    for (int tried = 0; tried < MOST_PIECES && (start = memchr(work->left, true, BAKE_PIXELS)); tried++) {
        take_piece(work, (int)(start - work->left));
        keep_if_large(work, tint);
    }
}

/* An area inside another has that one's light already, and only takes its own tint or is painted over. */
static bake_patch patch_for(const survey *work, int index) {
    const area *own = &work->areas[index];
    uint8_t light =
        (uint8_t)(SWARM_FULL_LIGHT * (work->maps->rigged ? PERSON_SHARE : CHARACTER_SHARE) * fminf(own->brightness, 1));
    bake_patch patch = {.tint = (uint8_t)own->tint, .light = light};
    int under = tint_under(work, index, (int)((const bool *)memchr(own->region, true, BAKE_PIXELS) - own->region));
    if (under >= 0)
        patch.light = 0;
    if (!work->maps->rigged && (under == UNLIT || (under > 0 && own->tint == 0)))
        patch = (bake_patch){.mode = SWARM_PATCH_PAINT, .tint = patch.tint, .light = PAINT_LIGHT};
    if (own->tint == UNLIT)
        patch = (bake_patch){.mode = SWARM_PATCH_PAINT};
    patch.rim_light = patch.light;
    return patch;
}

/* A patch is one loop, so it reaches a hole by a line from its first corner, and comes back the same way. */
static void cut_out_features(survey *work, const area *whole, bake_patch *patch) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->left[i] = whole->region[i] && !whole->own[i];
    for (int feature = 0; feature < HOLES; feature++) {
        take_piece(work, bake_pixel_at(work->maps->rig.points[features[feature]]));
        bake_point *added = patch->corners + patch->corner_count;
        int count = bake_trace_region(work->piece, added + 1, HOLE_CORNERS);
        if (count > 0) {
            added[0] = patch->corners[0];
            added[count + 1] = added[1];
            patch->corner_count += count + 2;
        }
    }
}

/* The corners are shared out by the length of the edge. */
static void add_patches(survey *work, bake_character *parts) {
    int hole_corners = work->maps->rigged ? HOLES * (HOLE_CORNERS + 2) : 0;
    int corners = SWARM_MOST_PATCH_CORNERS - hole_corners - LEAST_CORNERS * work->area_count;
    float length = 0;
    for (int i = 0; i < work->area_count; i++)
        length += sqrtf((float)work->areas[i].area);
    for (int i = 0; i < work->area_count; i++) {
        bake_patch patch = patch_for(work, i);
        float own_length = sqrtf((float)work->areas[i].area);
        int most = LEAST_CORNERS + (int)((float)corners * fminf(own_length / length, 1));
        patch.corner_count =
            bake_trace_region(work->areas[i].region, patch.corners, swarm_min(most, BAKE_PATCH_CORNERS - hole_corners));
        corners -= swarm_max(patch.corner_count - LEAST_CORNERS, 0);
        length -= own_length;
        if (patch.corner_count >= 3 && work->maps->rigged)
            cut_out_features(work, &work->areas[i], &patch);
        if (patch.corner_count >= 3)
            parts->patches[parts->patch_count++] = patch;
    }
}

/* The shades of a gradient share the first tint's glow, which leaves each particle its own tint. */
static void take_tints(survey *work, const bake_character *parts) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        uint8_t tint = parts->tint_of_pixel[i];
        work->tints.of_pixel[i] = bake_are_alike(parts->tints[tint], parts->tints[0]) ? 0 : tint;
    }
}

const char *bake_add_glow(bake_maps *maps, bake_character *parts) {
    survey *work = calloc(1, sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    work->maps = maps;
    maps->character = NULL;
    encode_target(maps, &work->target);
    if (maps->rigged)
        encode_find_tints(maps, &work->target, &work->tints);
    else
        take_tints(work, parts);
    for (int tint = 0; tint <= UNLIT - maps->rigged; tint++) {
        find_tint(work, tint);
        find_areas(work, tint);
    }
    add_patches(work, parts);
    maps->character = parts;
    free(work);
    return NULL;
}
