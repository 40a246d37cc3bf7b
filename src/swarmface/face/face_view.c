#include "face_view.h"

#include "../character/kind.h"

/* Where the linker allows it, only looking for the characters' code does not bring it in. */
#if defined(__GNUC__) && defined(__ELF__)
#pragma weak swarm_characters
#endif

typedef struct {
    const uint8_t *data; /* NULL if the file lacks it */
    uint32_t bytes;
} section;

enum { LOOK, CELL, SEED, DEPTH, CLIMB, RIG, OVAL, PARTS, KNOWN_SECTIONS };
static const char section_tags[KNOWN_SECTIONS][5] = {"LOOK", "CELL", "SEED", "DPTH", "CLMB", "RIGP", "OVAL", "PART"};

static uint16_t read_u16(const uint8_t *at) {
    return (uint16_t)(at[0] | at[1] << 8);
}

static uint32_t read_u32(const uint8_t *at) {
    return (uint32_t)read_u16(at) | (uint32_t)read_u16(at + 2) << 16;
}

static bool has_tag(const uint8_t *at, const char *tag) {
    return read_u32(at) == read_u32((const uint8_t *)tag);
}

static swarm_error check_header(const swarm_face *face) {
    if (face == NULL || face->data == NULL || face->bytes == 0)
        return SWARM_ERROR_NO_FACE;
    if (face->bytes < 4 || !has_tag(face->data, SWARM_FACE_MAGIC))
        return SWARM_ERROR_NOT_A_FACE;
    if (face->bytes < SWARM_FACE_HEADER_BYTES)
        return SWARM_ERROR_FACE_CUT_OFF;
    uint32_t version = read_u32(face->data + SWARM_FACE_VERSION_AT);
    if (version != SWARM_FACE_VERSION && version != SWARM_CHARACTER_VERSION)
        return SWARM_ERROR_FACE_VERSION;
    uint32_t length = read_u32(face->data + SWARM_FACE_LENGTH_AT);
    if (length < SWARM_FACE_HEADER_BYTES || length > SWARM_FACE_MAX_BYTES)
        return SWARM_ERROR_FACE_DAMAGED;
    return length > face->bytes ? SWARM_ERROR_FACE_CUT_OFF : SWARM_OK;
}

swarm_error swarm_face_check_more(const swarm_face *face, swarm_face_check *check) {
    enum { PIECE_BYTES = 6144 };
    uint32_t left = read_u32(face->data + SWARM_FACE_LENGTH_AT) - SWARM_FACE_VERSION_AT - check->done_bytes;
    uint32_t bytes = left < PIECE_BYTES ? left : PIECE_BYTES;
    check->sum = swarm_face_checksum_more(check->sum, face->data + SWARM_FACE_VERSION_AT + check->done_bytes, bytes);
    check->done_bytes += bytes;
    check->is_finished = bytes == left;
    bool is_wrong = check->is_finished && check->sum != read_u32(face->data + SWARM_FACE_CHECKSUM_AT);
    return is_wrong ? SWARM_ERROR_FACE_CHECKSUM : SWARM_OK;
}

/* Unknown sections are passed over, so that later releases can add their own. */
static bool find_sections(const uint8_t *file, section found[KNOWN_SECTIONS]) {
    uint32_t length = read_u32(file + SWARM_FACE_LENGTH_AT);
    for (uint32_t at = SWARM_FACE_HEADER_BYTES; at < length;) {
        if (length - at < SWARM_SECTION_HEADER_BYTES)
            return false;
        const uint8_t *tag = file + at;
        uint32_t bytes = read_u32(tag + 4);
        at += SWARM_SECTION_HEADER_BYTES;
        if (bytes > length - at)
            return false;
        for (int kind = 0; kind < KNOWN_SECTIONS; kind++) {
            if (has_tag(tag, section_tags[kind]))
                found[kind] = (section){file + at, bytes};
        }
        at += bytes;
    }
    return true;
}

static bool sizes_are_sound(const section found[KNOWN_SECTIONS]) {
    bool has_skin = found[SEED].bytes > 0;
    bool skin_is_whole = found[DEPTH].bytes == SWARM_DEPTH_BYTES && found[CLIMB].bytes == SWARM_CLIMB_BYTES;
    return found[LOOK].bytes >= SWARM_LOOK_BYTES && found[CELL].bytes % SWARM_GROUP_BYTES == 0 &&
           found[SEED].bytes % SWARM_SEED_BYTES == 0 && (has_skin ? skin_is_whole : found[DEPTH].data == NULL) &&
           (found[RIG].data == NULL || found[RIG].bytes >= SWARM_RIG_BYTES) &&
           (found[OVAL].data == NULL || (found[OVAL].bytes >= SWARM_OVAL_BYTES && found[RIG].data != NULL));
}

static bool look_is_sound(const swarm_face_view *view) {
    bool fills_one_way = view->fit_width == SWARM_CANVAS_WIDTH || view->fit_height == SWARM_CANVAS_HEIGHT;
    return fills_one_way && view->fit_width >= SWARM_MIN_FIT && view->fit_width <= SWARM_CANVAS_WIDTH &&
           view->fit_height >= SWARM_MIN_FIT && view->fit_height <= SWARM_CANVAS_HEIGHT &&
           view->full_light_q8 >= SWARM_MIN_FULL_LIGHT;
}

static bool groups_are_sound(const swarm_face_view *view) {
    uint32_t seeds = 0;
    int previous_cell = 0;
    for (uint32_t i = 0; i < view->group_count; i++) {
        swarm_group group = view->groups[i];
        int cell = group.row * SWARM_CELL_COLUMNS + group.column;
        if (group.column >= SWARM_CELL_COLUMNS || group.row >= SWARM_CELL_ROWS || cell < previous_cell ||
            group.seeds == 0 || (group.flags & SWARM_GROUP_TINT_MASK) >= SWARM_FACE_TINTS)
            return false;
        previous_cell = cell;
        seeds += group.seeds;
    }
    bool needs_none = seeds == 0 && view->body != NULL;
    return seeds == view->seed_count && (seeds >= SWARM_MIN_SEEDS || needs_none) && seeds <= SWARM_MAX_SEEDS;
}

static bool is_right_of(const swarm_face_view *view, int right, int left, int32_t least_px) {
    return swarm_face_point(view, right).x - swarm_face_point(view, left).x >= least_px * SWARM_PX;
}

static bool rig_is_sound(const swarm_face_view *view) {
    for (int landmark = 0; landmark < SWARM_LANDMARKS; landmark++) {
        swarm_vec at = swarm_face_point(view, landmark);
        if (at.x > SWARM_CANVAS_WIDTH * SWARM_PX || at.y > SWARM_CANVAS_HEIGHT * SWARM_PX)
            return false;
    }
    int32_t iris = swarm_face_iris_radius(view);
    return iris >= SWARM_PX && iris <= 32 * SWARM_PX && is_right_of(view, SWARM_PUPIL_RIGHT, SWARM_PUPIL_LEFT, 16) &&
           is_right_of(view, SWARM_EYE_INNER_LEFT, SWARM_EYE_OUTER_LEFT, 4) &&
           is_right_of(view, SWARM_EYE_OUTER_RIGHT, SWARM_EYE_INNER_RIGHT, 4) &&
           is_right_of(view, SWARM_MOUTH_CENTRE, SWARM_MOUTH_CORNER_LEFT, 2) &&
           is_right_of(view, SWARM_MOUTH_CORNER_RIGHT, SWARM_MOUTH_CENTRE, 2);
}

static int32_t reach_of_skin(const swarm_face_view *view) {
    int32_t farthest = 0; /* squared, in half cells */
    for (uint32_t i = 0; i < view->group_count; i++) {
        const swarm_group *group = &view->groups[i];
        int32_t x = 2 * group->column + 1 - SWARM_CELL_COLUMNS;
        int32_t y = 2 * group->row + 1 - SWARM_CELL_ROWS;
        farthest = swarm_max(farthest, x * x + y * y);
    }
    return swarm_sqrt((uint32_t)(farthest * SWARM_CELL_PX * SWARM_CELL_PX / 4)) + SWARM_CELL_PX;
}

swarm_error swarm_face_open_quickly(const swarm_face *face, swarm_face_view *view) {
    swarm_error error = check_header(face);
    if (error != SWARM_OK)
        return error;
    section found[KNOWN_SECTIONS] = {{NULL, 0}};
    if (!find_sections(face->data, found) || !sizes_are_sound(found))
        return SWARM_ERROR_FACE_DAMAGED;
    *view = (swarm_face_view){
        .groups = (const swarm_group *)found[CELL].data,
        .seeds = found[SEED].data,
        .depth = found[DEPTH].data,
        .climb = found[CLIMB].data,
        .tints = found[LOOK].data + 6,
        .rig = found[RIG].data,
        .oval = found[OVAL].data,
        .records = found[PARTS].data,
        .records_end = found[PARTS].data != NULL ? found[PARTS].data + found[PARTS].bytes : NULL,
        .checksum = read_u32(face->data + SWARM_FACE_CHECKSUM_AT),
        .group_count = found[CELL].bytes / SWARM_GROUP_BYTES,
        .seed_count = found[SEED].bytes / SWARM_SEED_BYTES,
        .fit_width = read_u16(found[LOOK].data),
        .fit_height = read_u16(found[LOOK].data + 2),
        .particles = SWARM_USUAL_PARTICLES,
        .flow_speed = 1,
        .full_light_q8 = read_u16(found[LOOK].data + 4),
    };
    view->reach_px = reach_of_skin(view);
    /* Without that code, a face of version 1 is shown as a reader of version 1 would show it. */
    view->kind = view->records != NULL ? &swarm_characters : NULL;
    if (view->kind == NULL && view->records != NULL &&
        read_u32(face->data + SWARM_FACE_VERSION_AT) != SWARM_FACE_VERSION)
        return SWARM_ERROR_NO_CHARACTERS;
    bool sound = look_is_sound(view) && (view->kind == NULL || view->kind->open(view)) && groups_are_sound(view) &&
                 (view->rig == NULL || rig_is_sound(view));
    return sound ? SWARM_OK : SWARM_ERROR_FACE_DAMAGED;
}

swarm_error swarm_face_open(const swarm_face *face, swarm_face_view *view) {
    swarm_error error = check_header(face);
    for (swarm_face_check check = {0}; error == SWARM_OK && !check.is_finished;)
        error = swarm_face_check_more(face, &check);
    return error == SWARM_OK ? swarm_face_open_quickly(face, view) : error;
}

swarm_vec swarm_face_point(const swarm_face_view *view, int landmark) {
    const uint8_t *at = view->rig + (size_t)landmark * 4;
    return (swarm_vec){read_u16(at), read_u16(at + 2)};
}

int32_t swarm_face_iris_radius(const swarm_face_view *view) {
    return read_u16(view->rig + SWARM_RIG_BYTES - 4);
}

int32_t swarm_face_lid_density(const swarm_face_view *view, int side) {
    return view->rig[SWARM_RIG_BYTES - 2 + side];
}

int32_t swarm_face_depth(const swarm_face_view *view, swarm_vec at) {
    enum { CELL_UNITS = SWARM_CELL_PX * SWARM_PX, STRIDE = SWARM_CELL_COLUMNS + 1, FLOATING = 210 };
    if (view->depth == NULL)
        return FLOATING;
    int32_t x = swarm_clamp(at.x, 0, SWARM_CANVAS_WIDTH * SWARM_PX - 1) * (SWARM_ONE / CELL_UNITS);
    int32_t y = swarm_clamp(at.y, 0, SWARM_CANVAS_HEIGHT * SWARM_PX - 1) * (SWARM_ONE / CELL_UNITS);
    const uint8_t *corner = &view->depth[(y >> 10) * STRIDE + (x >> 10)];
    return swarm_mix(swarm_mix(corner[0], corner[1], x & 1023), swarm_mix(corner[STRIDE], corner[STRIDE + 1], x & 1023),
                     y & 1023);
}

int swarm_face_climb(const swarm_face_view *view, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= SWARM_CANVAS_WIDTH || y >= SWARM_CANVAS_HEIGHT)
        return -1;
    int32_t index = (y >> 1) * SWARM_CLIMB_COLUMNS + (x >> 1);
    return (view->climb[index >> 1] >> (4 * (index & 1))) & 7;
}
