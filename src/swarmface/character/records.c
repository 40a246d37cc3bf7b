/* Checks and finds the records of a PART section. */
#include "character.h"

enum { LEAST_SIZE_PX = 16, MOST_SIZE_PX = 160, LEAST_CLOSE_PX = 100, LEAST_RADIUS = 4, FASTEST_FLOW = 4 };

static const struct {
    uint8_t least_bytes, most_records;
    uint8_t points; /* that it starts with */
} kinds[SWARM_RECORD_KINDS] = {
    [SWARM_RECORD_BODY] = {sizeof(swarm_body_record), 1, 1},
    [SWARM_RECORD_EYE] = {sizeof(swarm_feature_record), 2, 1},
    [SWARM_RECORD_MOUTH] = {sizeof(swarm_feature_record), 1, 1},
    [SWARM_RECORD_PATCH] = {sizeof(swarm_patch_record) + 3 * sizeof(swarm_stored_point), SWARM_MOST_PATCHES, 0},
    [SWARM_RECORD_LIMB] = {sizeof(swarm_limb_record), SWARM_MOST_LIMBS, 1},
    [SWARM_RECORD_STREAM] = {sizeof(swarm_stream_record), SWARM_MOST_STREAMS, 3},
};

SWARM_OUT_OF_LINE swarm_vec swarm_stored(const swarm_stored_point *point) {
    return (swarm_vec){point->x[0] | point->x[1] << 8, point->y[0] | point->y[1] << 8};
}

const void *swarm_next_record(const swarm_face_view *view, swarm_record_kind kind, const void *record) {
    const uint8_t *at = record != NULL ? (const uint8_t *)record + ((const uint8_t *)record)[-1] : view->records;
    for (; at != view->records_end; at += SWARM_RECORD_HEADER_BYTES + at[1]) {
        if (at[0] == kind)
            return at + SWARM_RECORD_HEADER_BYTES;
    }
    return NULL;
}

const swarm_feature_record *swarm_feature_of(const swarm_face_view *view, int feature) {
    const void *first =
        swarm_next_record(view, feature == SWARM_MOUTH_FEATURE ? SWARM_RECORD_MOUTH : SWARM_RECORD_EYE, NULL);
    return feature == 1 ? swarm_next_record(view, SWARM_RECORD_EYE, first) : first;
}

static bool is_in(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

/* They must be on the canvas, and the face then reaches `margin_px` beyond them. */
static bool take_points(swarm_face_view *view, const void *first, int count, int32_t margin_px) {
    for (const swarm_stored_point *point = first; count-- > 0; point++) {
        swarm_vec at = swarm_stored(point);
        if (at.x > SWARM_CANVAS_WIDTH * SWARM_PX || at.y > SWARM_CANVAS_HEIGHT * SWARM_PX)
            return false;
        swarm_vec out_px = {at.x / SWARM_PX - SWARM_CANVAS_WIDTH / 2, at.y / SWARM_PX - SWARM_CANVAS_HEIGHT / 2};
        view->reach_px = swarm_max(view->reach_px, swarm_length(out_px) + margin_px);
    }
    return true;
}

static bool is_ink(int32_t tint, int32_t light, int32_t other_light) {
    return tint < SWARM_FACE_TINTS && (light | other_light) < SWARM_LIGHTS;
}

static bool take_patch(swarm_face_view *view, const swarm_patch_record *patch) {
    return patch->mode < SWARM_PATCH_MODES && is_ink(patch->tint, patch->light, patch->rim_light) &&
           take_points(view, &patch->middle, 1, -SWARM_CANVAS_WIDTH) &&
           take_points(view, patch + 1, swarm_patch_corner_count(patch), 8);
}

static bool take_body(swarm_face_view *view, const swarm_body_record *body) {
    view->body = body;
    view->particles = (uint16_t)(100 * body->hundreds);
    view->flow_speed = body->flow_speed;
    bool is_close_enough =
        body->close_width_2px == 0 || swarm_min(2 * body->close_width_2px, body->close_height_px) >= LEAST_CLOSE_PX;
    return is_in(body->hundreds, 1, SWARM_USUAL_PARTICLES / 100) && is_in(body->flow_speed, 1, FASTEST_FLOW) &&
           is_in(body->size_px, LEAST_SIZE_PX, MOST_SIZE_PX) && is_close_enough;
}

static bool take_feature(swarm_face_view *view, const swarm_feature_record *feature) {
    const int32_t eighths = (feature->flags & SWARM_FEATURE_GLOWS) != 0 ? 10 : 6; /* eyes of light have stars by them */
    return feature->half_width_half_px >= LEAST_RADIUS && is_ink(feature->tint, feature->light, feature->rim_light) &&
           is_ink(feature->pupil_tint, feature->pupil_light, 0) &&
           take_points(view, &feature->centre, 1, feature->half_width_half_px * eighths / 8 + 8);
}

static bool take_record(swarm_face_view *view, int kind, const void *record, size_t bytes, int earlier) {
    const swarm_limb_record *limb = record;
    const swarm_stream_record *stream = record;
    if (bytes < kinds[kind].least_bytes || earlier >= kinds[kind].most_records ||
        !take_points(view, record, kinds[kind].points, 0))
        return false;
    if (kind == SWARM_RECORD_BODY)
        return take_body(view, record);
    if (kind == SWARM_RECORD_PATCH)
        return take_patch(view, record);
    if (kind == SWARM_RECORD_LIMB)
        return swarm_min(limb->radius_x_px, limb->radius_y_px) >= LEAST_RADIUS && limb->flicker_10ms > 0;
    if (kind != SWARM_RECORD_STREAM)
        return take_feature(view, record);
    view->stream_particles += stream->particles;
    return is_ink(stream->tint, 0, 0) && stream->level <= SWARM_LEVEL_MASK && stream->period_100ms > 0;
}

bool swarm_open_records(swarm_face_view *view) {
    uint8_t counts[SWARM_RECORD_KINDS] = {0};
    for (const uint8_t *at = view->records; at != view->records_end; at += SWARM_RECORD_HEADER_BYTES + at[1]) {
        ptrdiff_t left = view->records_end - at - SWARM_RECORD_HEADER_BYTES;
        if (left < 0 || at[1] > left)
            return false;
        /* Records of unknown kinds are passed over, so that later releases can add their own. */
        bool is_known = at[0] >= SWARM_RECORD_BODY && at[0] < SWARM_RECORD_KINDS;
        if (is_known && !take_record(view, at[0], at + SWARM_RECORD_HEADER_BYTES, at[1], counts[at[0]]++))
            return false;
    }
    return counts[SWARM_RECORD_EYE] + counts[SWARM_RECORD_MOUTH] == SWARM_FEATURES * counts[SWARM_RECORD_BODY] &&
           (view->body == NULL || view->rig == NULL);
}
