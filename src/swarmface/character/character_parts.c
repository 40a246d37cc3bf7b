/* The particles of a character that have no seeds. */
#include "../particles/writer.h"
#include "outline.h"

enum { DRIFT_MS = 2600, LOOSE_ONE_IN = 4, LOOSE_REACH_Q10 = 420, HELD_LEVEL = 4, FLYING_LEVEL = 13 };

SWARM_INLINE int32_t fade_of(int32_t life_q10) {
    return swarm_min(4 * swarm_min(life_q10, SWARM_ONE - life_q10), SWARM_ONE);
}

/* The part of a feature between two columns, on the screen. */
typedef struct {
    swarm_vec centre;              /* of the feature */
    swarm_vec corner, along, down; /* from that */
    int32_t level;
    uint32_t tint;
} strip;

/* Most rise through the feature like bubbles. The rest leave its edge, and drift off; a burst throws them all. */
SWARM_LOOP void mark_strip(swarm_writer *writer, const strip *given, uint32_t first, uint32_t end, uint32_t time) {
    const swarm_stage *stage = &writer->context->stage;
    const strip self = *given;
    const int32_t burst_q10 = writer->context->scene.burst_q10;
    for (uint32_t index = first; index < end; index++) {
        uint32_t point = swarm_even_point(index * index);
        int32_t across = (int32_t)(point >> 22);
        int32_t life = (int32_t)(((point << 16) + time * (4 + index % 4)) >> 22);
        int32_t down = SWARM_ONE - life;
        int32_t out = burst_q10 * (int32_t)(index % 8) / 8;
        int32_t level = swarm_min((swarm_min(life, down) * self.level) >> 7, self.level);
        if (index % LOOSE_ONE_IN == 0) {
            level = swarm_mul(self.level, down);
            down = (int32_t)(index / LOOSE_ONE_IN % 2) * SWARM_ONE;
            out += swarm_mul(swarm_mul(life, life), LOOSE_REACH_Q10);
        }
        swarm_vec at = {self.corner.x + ((self.along.x * across + self.down.x * down) >> 10),
                        self.corner.y + ((self.along.y * across + self.down.y * down) >> 10)};
        if (out != 0)
            at = (swarm_vec){at.x + swarm_mul(at.x, out), at.y + swarm_mul(at.y, out)};
        swarm_writer_put(writer, stage, swarm_add(self.centre, at), (uint32_t)level, self.tint);
    }
}

static void mark_feature(swarm_writer *writer, const swarm_context *context, const swarm_outline *outline) {
    const uint32_t count = writer->room;
    /* Held, they only glimmer in the ink. They flare as it dissolves, since they keep their level in flight. */
    const int32_t flaring_ms = context->scene.motion == SWARM_DISSOLVING ? (int32_t)context->scene.motion_ms : 0;
    const int32_t brightest = swarm_min(HELD_LEVEL + flaring_ms / 32, FLYING_LEVEL);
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
        /* As a parallelogram that is true at its middle. */
        self.down = swarm_add(last_down, swarm_subtract(bottom, top));
        self.down = (swarm_vec){self.down.x / 2, self.down.y / 2};
        self.along = swarm_subtract(top, last_top);
        self.corner = last_top;
        /* Squeezed together they would burn white, so each gives less. */
        int32_t height = outline->bottom[column] - outline->top[column] + 8 * SWARM_PX;
        int32_t area = swarm_min(2 * outline->half_width * height / (int32_t)count, 8000);
        self.level = swarm_clamp(swarm_full_level(context, area) >> 8, 0, brightest);
        mark_strip(writer, &self, count * (uint32_t)(swarm_column_x[column - 1] + 128) >> 8,
                   count * (uint32_t)(swarm_column_x[column] + 128) >> 8,
                   context->scene.clock_ms * (SWARM_RATE(DRIFT_MS) / 5));
    }
}

static swarm_progress_made move_glowing_feature(swarm_context *context, swarm_part *part) {
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part,
                           swarm_stored(&swarm_feature_of(&context->face, part->index)->centre))) {
        swarm_outline outline;
        swarm_pose_outline(&outline, context, part->index);
        mark_feature(&writer, context, &outline);
    }
    return swarm_writer_end(&writer);
}

static SWARM_FOR_SPEED void mark_stream(swarm_writer *writer, const swarm_context *context,
                                        const swarm_stream_record *stream, uint32_t count) {
    const swarm_vec from = swarm_warp_skin_point(&context->warp, swarm_stored(&stream->from));
    const swarm_vec via = swarm_subtract(swarm_warp_skin_point(&context->warp, swarm_stored(&stream->via)), from);
    const swarm_vec to = swarm_subtract(swarm_warp_skin_point(&context->warp, swarm_stored(&stream->to)), from);
    const int32_t spread = swarm_min((stream->spread_px * context->stage.face.scale_q4) >> 4, INT16_MAX);
    const uint32_t rate = SWARM_RATE(100) / stream->period_100ms;
    const uint32_t gap = UINT32_MAX / (count + 1);
    const int32_t level = swarm_min(
        swarm_mul(swarm_mul(stream->level, context->gain_q10), context->warp.limbs.light_q10), SWARM_LEVEL_MASK);
    for (uint32_t index = 0; index < count; index++) {
        uint32_t random = swarm_even_point((index + stream->from.x[0]) * index);
        /* With no spread they keep their places in line, and so make a thread. */
        uint32_t age = spread == 0 ? index * gap + context->scene.clock_ms * rate
                                   : random + context->warp.limbs.flicker_ms * (rate + (random >> 12));
        int32_t life = (int32_t)(age >> 22);
        int32_t late = swarm_mul(life, life);
        int32_t bowed = 2 * (life - late);
        swarm_vec at = {from.x + ((via.x * bowed + to.x * late) >> 10), from.y + ((via.y * bowed + to.y * late) >> 10)};
        if (spread != 0)
            at =
                swarm_add(at, swarm_spread(random * 0x9E3779B1U, swarm_mul(spread, life), swarm_mul(spread / 2, life)));
        int32_t lit = swarm_mul(level, swarm_min(fade_of(life), SWARM_ONE + 200 - late));
        swarm_writer_put(writer, &context->stage, at, (uint32_t)lit, stream->tint);
    }
}

static swarm_progress_made move_streams(swarm_context *context, swarm_part *part) {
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

void swarm_add_character_parts(swarm_part_list *list, const swarm_face_view *face) {
    enum { MOST_FOR_STREAMS = SWARM_ALL_SHARES / 6 };
    /* A feature of light has the particles that a skin would have had. */
    static const uint16_t shares[2][SWARM_FEATURES] = {{2400, 2400, 450}, {500, 500, 200}};
    for (int feature = 0; feature < SWARM_FEATURES; feature++) {
        if ((swarm_feature_of(face, feature)->flags & SWARM_FEATURE_GLOWS) != 0)
            swarm_add_parts(
                list,
                &(swarm_part_share){move_glowing_feature, shares[face->seed_count > 0][feature], (uint8_t)feature}, 1);
    }
    int32_t share = swarm_min(face->stream_particles * SWARM_ALL_SHARES / face->particles, MOST_FOR_STREAMS);
    if (share > 0)
        swarm_add_parts(list, &(swarm_part_share){.move = move_streams, .share = (uint16_t)share}, 1);
}
