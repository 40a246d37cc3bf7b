/* The particles of a character that have no seeds. */
#include "../particles/writer.h"
#include "character.h"
#include "outline.h"

enum { DRIFT_MS = 2600, LOOSE_ONE_IN = 4, LOOSE_REACH_Q10 = 420, BRIGHTEST = 13 };

SWARM_INLINE int32_t fade_of(int32_t life_q10) {
    return swarm_min(4 * swarm_min(life_q10, SWARM_ONE - life_q10), SWARM_ONE);
}

/* The part of a feature between two columns, on the screen. */
typedef struct {
    swarm_vec centre; /* of the feature */
    swarm_vec corner, along, down, twist;
    int32_t level;
    uint32_t tint;
} strip;

/* Most rise through the feature like bubbles. The rest leave its edge, and drift off. */
SWARM_LOOP void mark_strip(swarm_writer *writer, const strip *self, uint32_t first, uint32_t end, uint32_t time) {
    const swarm_stage *stage = &writer->context->stage;
    for (uint32_t index = first; index < end; index++) {
        uint32_t point = swarm_even_point(index * index);
        int32_t across = (int32_t)(point >> 22);
        int32_t life = (int32_t)(((point << 16) + time * (4 + index % 3)) >> 22);
        bool is_loose = index % LOOSE_ONE_IN == 0;
        int32_t down = is_loose ? (int32_t)(index / LOOSE_ONE_IN % 2) * SWARM_ONE : SWARM_ONE - life;
        int32_t both = swarm_mul(across, down);
        swarm_vec at = {self->corner.x + ((self->along.x * across + self->down.x * down + self->twist.x * both) >> 10),
                        self->corner.y + ((self->along.y * across + self->down.y * down + self->twist.y * both) >> 10)};
        int32_t level = swarm_mul(self->level, swarm_min(2 * fade_of(life), SWARM_ONE));
        if (is_loose) {
            int32_t out = swarm_mul(swarm_mul(life, life), LOOSE_REACH_Q10);
            at = (swarm_vec){at.x + swarm_mul(at.x, out), at.y + swarm_mul(at.y, out)};
            level = swarm_mul(self->level, SWARM_ONE - life);
        }
        writer->marks[writer->waiting] = (swarm_mark){
            swarm_stage_position(stage, self->centre.x + at.x, self->centre.y + at.y, (uint32_t)level), self->tint};
        if (++writer->waiting == SWARM_BATCH)
            swarm_writer_flush(writer);
    }
}

static void mark_feature(swarm_writer *writer, const swarm_context *context, const swarm_outline *outline) {
    const uint32_t count = writer->room;
    swarm_plane plane = outline->plane;
    plane.origin = (swarm_vec){0, 0};
    strip self = {.centre = outline->plane.origin,
                  .tint = outline->heart_q10 > SWARM_ONE / 3 ? SWARM_TINT_ACCENT : outline->record->tint};
    swarm_vec top = {0, 0};
    swarm_vec bottom = top;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        swarm_vec last_top = top;
        swarm_vec last_down = swarm_subtract(bottom, top);
        top = swarm_plane_point(&plane, swarm_outline_x(outline, column), outline->top[column]);
        bottom = swarm_plane_point(&plane, swarm_outline_x(outline, column), outline->bottom[column]);
        if (column == 0)
            continue;
        self.corner = last_top;
        self.along = swarm_subtract(top, last_top);
        self.down = last_down;
        self.twist = swarm_subtract(swarm_subtract(bottom, top), last_down);
        /* Squeezed together they would burn white, so each gives less. */
        int32_t height = outline->bottom[column] - outline->top[column] + 8 * SWARM_PX;
        int32_t area = swarm_min(2 * outline->half_width * height / (int32_t)count, 8000);
        self.level = swarm_clamp(swarm_full_level(context, area) >> 8, 0, BRIGHTEST);
        mark_strip(writer, &self, count * (uint32_t)(swarm_column_x[column - 1] + 128) >> 8,
                   count * (uint32_t)(swarm_column_x[column] + 128) >> 8,
                   context->scene.clock_ms * (SWARM_RATE(DRIFT_MS) / 5));
    }
}

swarm_progress_made swarm_move_glowing_feature(swarm_context *context, swarm_part *part) {
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part,
                           swarm_stored(&swarm_feature_of(&context->face, part->index)->centre))) {
        swarm_outline outline;
        swarm_pose_outline(&outline, context, part->index);
        mark_feature(&writer, context, &outline);
    }
    return swarm_writer_end(&writer);
}

static void mark_stream(swarm_writer *writer, const swarm_context *context, const swarm_stream_record *stream,
                        uint32_t count) {
    const swarm_vec from = swarm_warp_skin_point(&context->warp, swarm_stored(&stream->from));
    const swarm_vec via = swarm_subtract(swarm_warp_skin_point(&context->warp, swarm_stored(&stream->via)), from);
    const swarm_vec to = swarm_subtract(swarm_warp_skin_point(&context->warp, swarm_stored(&stream->to)), from);
    const swarm_plane plane = {from, {256, 0}, {0, 256}};
    const int32_t spread = swarm_min((stream->spread_px * context->stage.face.scale_q4) >> 4, INT16_MAX);
    const uint32_t rate = SWARM_RATE(100) / stream->period_100ms;
    const int32_t level = swarm_mul(swarm_mul(stream->level, context->gain_q10), context->warp.limbs.light_q10);
    for (uint32_t index = 0; index < count; index++) {
        /* With no spread they keep their places in line, and so make a thread. */
        uint32_t random = swarm_hash(index + stream->from.x[0]);
        uint32_t age = spread == 0 ? index * (UINT32_MAX / count) + context->scene.clock_ms * rate
                                   : random + context->warp.limbs.flicker_ms * (rate + (random >> 12));
        int32_t life = (int32_t)(age >> 22);
        int32_t bowed = 2 * swarm_mul(life, SWARM_ONE - life);
        int32_t late = swarm_mul(life, life);
        swarm_vec aside = swarm_spread(random * 0x9E3779B1U, spread, spread / 2);
        swarm_vec at = {swarm_mul(via.x, bowed) + swarm_mul(to.x, late) + swarm_mul(aside.x, life),
                        swarm_mul(via.y, bowed) + swarm_mul(to.y, late) + swarm_mul(aside.y, life)};
        swarm_writer_mark(writer, &plane, at, swarm_mul(level, swarm_min(fade_of(life), SWARM_ONE + 200 - late)),
                          stream->tint);
    }
}

swarm_progress_made swarm_move_streams(swarm_context *context, swarm_part *part) {
    const swarm_face_view *face = &context->face;
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part, context->warp.focus)) {
        const uint32_t room = writer.room;
        for (const swarm_stream_record *stream = NULL;
             (stream = swarm_next_record(face, SWARM_RECORD_STREAM, stream)) != NULL;)
            mark_stream(&writer, context, stream, room * stream->particles / face->stream_particles);
    }
    return swarm_writer_end(&writer);
}
