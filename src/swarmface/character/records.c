/* Checks the records that only a character has. */
#include "character.h"

enum { LEAST_SIZE_PX = 16, MOST_SIZE_PX = 160, LEAST_CLOSE_PX = 100, LEAST_RADIUS = 4, FASTEST_FLOW = 4 };

static const struct {
    uint8_t least_bytes, most_records;
    uint8_t points; /* that it starts with */
} kinds[SWARM_RECORD_KINDS] = {
    [SWARM_RECORD_BODY] = {sizeof(swarm_body_record), 1, 1},
    [SWARM_RECORD_EYE] = {sizeof(swarm_feature_record), 2, 1},
    [SWARM_RECORD_MOUTH] = {sizeof(swarm_feature_record), 1, 1},
    [SWARM_RECORD_LIMB] = {sizeof(swarm_limb_record), SWARM_MOST_LIMBS, 1},
    [SWARM_RECORD_STREAM] = {sizeof(swarm_stream_record), SWARM_MOST_STREAMS, 3},
};

const swarm_feature_record *swarm_feature_of(const swarm_face_view *view, int feature) {
    const void *first =
        swarm_next_record(view, feature == SWARM_MOUTH_FEATURE ? SWARM_RECORD_MOUTH : SWARM_RECORD_EYE, NULL);
    return feature == 1 ? swarm_next_record(view, SWARM_RECORD_EYE, first) : first;
}

static bool is_in(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

static bool take_body(swarm_face_view *view, const swarm_body_record *body) {
    view->parts = (const uint8_t *)body;
    view->particles = 100U * body->hundreds;
    view->flow_speed = body->flow_speed;
    bool is_close_enough =
        body->close_width_2px == 0 || swarm_min(2 * body->close_width_2px, body->close_height_px) >= LEAST_CLOSE_PX;
    return is_in(body->hundreds, 1, SWARM_USUAL_PARTICLES / 100) && is_in(body->flow_speed, 1, FASTEST_FLOW) &&
           is_in(body->size_px, LEAST_SIZE_PX, MOST_SIZE_PX) && is_close_enough;
}

static bool take_feature(swarm_face_view *view, const swarm_feature_record *feature) {
    return feature->half_width_half_px >= LEAST_RADIUS &&
           swarm_is_ink(feature->tint, feature->light, feature->rim_light) &&
           swarm_is_ink(feature->pupil_tint, feature->pupil_light, 0) &&
           swarm_take_points(view, &feature->centre, 1, feature->half_width_half_px * 3 / 4 + 8);
}

bool swarm_take_character_record(swarm_face_view *view, int kind, const void *record, size_t bytes, int earlier) {
    const swarm_limb_record *limb = record;
    const swarm_stream_record *stream = record;
    if (bytes < kinds[kind].least_bytes || earlier >= kinds[kind].most_records ||
        !swarm_take_points(view, record, kinds[kind].points, 0))
        return false;
    if (kind == SWARM_RECORD_BODY)
        return take_body(view, record);
    if (kind == SWARM_RECORD_LIMB)
        return swarm_min(limb->radius_x_px, limb->radius_y_px) >= LEAST_RADIUS && limb->flicker_10ms > 0;
    if (kind != SWARM_RECORD_STREAM)
        return take_feature(view, record);
    view->stream_particles += stream->particles;
    return swarm_is_ink(stream->tint, 0, 0) && stream->level <= SWARM_LEVEL_MASK && stream->period_100ms > 0;
}
