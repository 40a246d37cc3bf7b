/* Writes a character's records. */
#include <math.h>
#include <string.h>

#include "encode.h"

static int32_t whole(float value, int32_t low, int32_t high) {
    return (int32_t)lroundf(fminf(fmaxf(value, (float)low), (float)high));
}

static uint8_t byte_of(float value) {
    return (uint8_t)whole(value, 0, UINT8_MAX);
}

static int8_t signed_byte_of(float value) {
    return (int8_t)whole(value, -INT8_MAX, INT8_MAX);
}

static swarm_stored_point point_of(bake_point at) {
    int32_t x = whole(at.x * SWARM_PX, 0, BAKE_WIDTH * SWARM_PX);
    int32_t y = whole(at.y * SWARM_PX, 0, BAKE_HEIGHT * SWARM_PX);
    return (swarm_stored_point){{(uint8_t)x, (uint8_t)(x >> 8)}, {(uint8_t)y, (uint8_t)(y >> 8)}};
}

static uint8_t *put_record(uint8_t *at, swarm_record_kind kind, const void *record, size_t bytes) {
    at[0] = (uint8_t)kind;
    at[1] = (uint8_t)bytes;
    memcpy(at + SWARM_RECORD_HEADER_BYTES, record, bytes);
    return at + SWARM_RECORD_HEADER_BYTES + bytes;
}

static uint8_t *put_body(uint8_t *at, const bake_character *who) {
    swarm_body_record record = {.pivot = point_of(who->pivot),
                                .hundreds =
                                    (uint8_t)((who->particles > 0 ? who->particles : SWARM_USUAL_PARTICLES) / 100),
                                .size_px = (uint8_t)whole(who->size, 16, 160),
                                .close_width_2px = byte_of(who->close_fit.x / 2),
                                .close_height_px = byte_of(who->close_fit.y),
                                .flow_speed = (uint8_t)swarm_max(who->flow_speed, 1),
                                .flame = byte_of(255 * who->flame),
                                .blush = byte_of(255 * who->blush)};
    return put_record(at, SWARM_RECORD_BODY, &record, sizeof record);
}

static uint8_t *put_feature(uint8_t *at, swarm_record_kind kind, const bake_feature *feature) {
    swarm_feature_record record = {
        .centre = point_of(feature->centre),
        .half_width_half_px = (uint8_t)whole(2 * feature->half_width, 4, UINT8_MAX),
        .flags = (uint8_t)((feature->glows ? SWARM_FEATURE_GLOWS : 0) | (feature->has_brows ? SWARM_FEATURE_BROWS : 0)),
        .tint = feature->tint,
        .light = feature->light,
        .rim_light = feature->rim_light,
        .outline_quarter_px = byte_of(4 * feature->outline),
        .stroke_quarter_px = byte_of(4 * feature->stroke),
        .pupil_half_px = byte_of(2 * feature->pupil_radius),
        .pupil_tint = feature->pupil_tint,
        .pupil_light = feature->pupil_light,
        .glint_quarter_px = byte_of(4 * feature->glint_radius)};
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        record.top[column] = signed_byte_of(2 * feature->top[column]);
        record.bottom[column] = signed_byte_of(2 * feature->bottom[column]);
    }
    return put_record(at, kind, &record, sizeof record);
}

static uint8_t *put_patch(uint8_t *at, const bake_patch *patch) {
    struct {
        swarm_patch_record head;
        swarm_stored_point corners[BAKE_PATCH_CORNERS];
    } record = {.head = {patch->mode, patch->tint, patch->light, patch->rim_light, point_of(patch->middle),
                         byte_of(patch->radii.x), byte_of(patch->radii.y)}};
    for (int i = 0; i < patch->corner_count; i++)
        record.corners[i] = point_of(patch->corners[i]);
    return put_record(at, SWARM_RECORD_PATCH, &record,
                      sizeof record.head + (size_t)patch->corner_count * sizeof record.corners[0]);
}

static uint8_t *put_limb(uint8_t *at, const bake_limb *limb) {
    swarm_limb_record record = {.tip = point_of(limb->tip),
                                .radius_x_px = byte_of(limb->radii.x),
                                .radius_y_px = byte_of(limb->radii.y),
                                .lag = byte_of(255 * limb->lag),
                                .flicker_px = byte_of(limb->flicker),
                                .flicker_10ms = (uint8_t)whole(limb->flicker_ms / 10, 1, UINT8_MAX)};
    for (int mood = 0; mood < SWARM_LIMB_MOODS; mood++) {
        record.shift_px[mood][0] = signed_byte_of(limb->shifts[mood].x);
        record.shift_px[mood][1] = signed_byte_of(limb->shifts[mood].y);
    }
    return put_record(at, SWARM_RECORD_LIMB, &record, sizeof record);
}

static uint8_t *put_stream(uint8_t *at, const bake_stream *stream) {
    swarm_stream_record record = {point_of(stream->from),
                                  point_of(stream->via),
                                  point_of(stream->to),
                                  byte_of(stream->spread),
                                  (uint8_t)whole(stream->period_ms / 100, 1, UINT8_MAX),
                                  stream->tint,
                                  stream->level,
                                  stream->particles};
    return put_record(at, SWARM_RECORD_STREAM, &record, sizeof record);
}

uint8_t *encode_parts(uint8_t *at, const bake_character *who) {
    for (int i = 0; i < who->patch_count; i++)
        at = put_patch(at, &who->patches[i]);
    if (who->size <= 0)
        return at;
    at = put_body(at, who);
    at = put_feature(put_feature(at, SWARM_RECORD_EYE, &who->eyes[0]), SWARM_RECORD_EYE, &who->eyes[1]);
    at = put_feature(at, SWARM_RECORD_MOUTH, &who->mouth);
    for (int i = 0; i < who->limb_count; i++)
        at = put_limb(at, &who->limbs[i]);
    for (int i = 0; i < who->stream_count; i++)
        at = put_stream(at, &who->streams[i]);
    return at;
}
