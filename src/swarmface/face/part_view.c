#include "part_view.h"

enum {
    LEAST_SIZE_PX = 16,
    MOST_SIZE_PX = 160,
    LEAST_CLOSE_PX = 100,
    LEAST_RADIUS_PX = 4,
    FASTEST_FLOW = 4,
    BRIGHTEST = 127
};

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

/* They must be on the canvas, and the face reaches at least `margin_px` beyond them. */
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

static bool is_colour(int32_t tint, int32_t light, int32_t other_light) {
    return tint < SWARM_FACE_TINTS && (light | other_light) <= BRIGHTEST;
}

static bool take_record(swarm_face_view *view, int kind, const void *record) {
    const swarm_body_record *body = record;
    const swarm_feature_record *feature = record;
    const swarm_patch_record *patch = record;
    const swarm_limb_record *limb = record;
    const swarm_stream_record *stream = record;
    switch (kind) {
    case SWARM_RECORD_BODY:
        view->parts = record;
        view->particles = 100U * body->hundreds;
        view->flow_speed = body->flow_speed;
        return is_in(body->hundreds, 1, SWARM_USUAL_PARTICLES / 100) && is_in(body->flow_speed, 1, FASTEST_FLOW) &&
               is_in(body->size_px, LEAST_SIZE_PX, MOST_SIZE_PX) &&
               (body->close_width_2px == 0 ||
                swarm_min(2 * body->close_width_2px, body->close_height_px) >= LEAST_CLOSE_PX);
    case SWARM_RECORD_PATCH:
        return patch->mode < SWARM_PATCH_MODES && is_colour(patch->tint, patch->light, patch->rim_light) &&
               take_points(view, &patch->middle, 1, 0) &&
               take_points(view, patch + 1, swarm_patch_corner_count(patch), 8);
    case SWARM_RECORD_LIMB:
        return swarm_min(limb->radius_x_px, limb->radius_y_px) >= LEAST_RADIUS_PX && limb->flicker_10ms > 0;
    case SWARM_RECORD_STREAM:
        view->stream_particles += stream->particles;
        return is_colour(stream->tint, 0, 0) && stream->level < 16 && stream->period_100ms > 0;
    default:
        return feature->half_width_half_px >= LEAST_RADIUS_PX &&
               is_colour(feature->tint, feature->light, feature->rim_light) &&
               is_colour(feature->pupil_tint, feature->pupil_light, 0) &&
               take_points(view, record, 1, feature->half_width_half_px + 16);
    }
}

bool swarm_open_parts(swarm_face_view *view) {
    uint8_t counts[SWARM_RECORD_KINDS] = {0};
    for (const uint8_t *at = view->records; at != view->records_end; at += SWARM_RECORD_HEADER_BYTES + at[1]) {
        const uint8_t *record = at + SWARM_RECORD_HEADER_BYTES;
        if (view->records_end - at < SWARM_RECORD_HEADER_BYTES || at[1] > view->records_end - record)
            return false;
        /* Records of unknown kinds are passed over, so that later releases can add their own. */
        if (is_in(at[0], SWARM_RECORD_BODY, SWARM_RECORD_KINDS - 1) &&
            (at[1] < kinds[at[0]].least_bytes || ++counts[at[0]] > kinds[at[0]].most_records ||
             !take_points(view, record, kinds[at[0]].points, 0) || !take_record(view, at[0], record)))
            return false;
    }
    int features = counts[SWARM_RECORD_EYE] + counts[SWARM_RECORD_MOUTH];
    return view->parts != NULL ? features == SWARM_FEATURES && view->rig == NULL : features == 0;
}
