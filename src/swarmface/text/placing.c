/* Gives every borrowed particle its point for one frame. */
#include "writing.h"

enum {
    BATCH = 32,
    /* Of a journey's time, the share by which the last particle in writing order lags, and any one by chance. */
    ORDER_LAG_Q10 = 340,
    CHANCE_LAG_Q10 = 128
};

SWARM_INLINE uint32_t chance_of(uint32_t particle) {
    uint32_t mixed = particle * 0x9E3779B9U;
    return mixed * (mixed >> 15);
}

SWARM_INLINE int32_t within_whole(int32_t value) {
    return swarm_min(swarm_max(value, 0), SWARM_ONE);
}

/* Sends particles `done_q10` of the way out from the face, in the order of writing. */
SWARM_APART SWARM_FOR_SPEED void send_out(int32_t done_q10, uint32_t first, uint32_t total, swarm_text_point *points,
                                          uint32_t count) {
    enum { TRAVEL_Q10 = SWARM_ONE - ORDER_LAG_Q10 - CHANCE_LAG_Q10, RATE_Q8 = SWARM_ONE * 256 / TRAVEL_Q10 + 1 };
    int32_t ahead_q10 = done_q10 - (int32_t)(first * ORDER_LAG_Q10 / total);
    for (uint32_t i = 0; i < count; i++) {
        int32_t own_q10 = (ahead_q10 - (int32_t)(chance_of(first + i) >> 25)) * RATE_Q8 >> 8;
        points[i].away_q10 = (uint16_t)swarm_max(SWARM_ONE - within_whole(own_q10), points[i].away_q10);
    }
}

/* The same mark in another place or size moves as one, and so can still be read. */
SWARM_APART SWARM_FOR_SPEED void glide(int32_t done_q10, const swarm_text_point *from, swarm_text_point *points,
                                       uint32_t count) {
    int32_t t = swarm_smooth(done_q10);
    for (swarm_text_point *point = points; point < points + count; point++, from++) {
        point->x_q4 = (int16_t)swarm_mix(from->x_q4, point->x_q4, t);
        point->y_q4 = (int16_t)swarm_mix(from->y_q4, point->y_q4, t);
        point->light_q8 = (uint16_t)swarm_mix(from->light_q8, point->light_q8, t);
    }
}

/* Into another shape, each particle sets off in its own time and curls to one side, loosening the stroke on the way. */
SWARM_APART SWARM_FOR_SPEED void swirl(int32_t done_q10, int32_t spray_q4, uint32_t first, const swarm_text_point *from,
                                       swarm_text_point *points, uint32_t count) {
    int32_t ahead_q10 = done_q10 * 5 / 4;
    for (swarm_text_point *point = points; point < points + count; point++, from++) {
        uint32_t chance = chance_of(first++);
        int32_t t = within_whole(ahead_q10 - (int32_t)(chance >> 24));
        int32_t bow = t * (SWARM_ONE - t) >> 10; /* at most a quarter */
        t += bow * (t - SWARM_ONE / 2) >> 9;
        int32_t dx = point->x_q4 - from->x_q4;
        int32_t dy = point->y_q4 - from->y_q4;
        int32_t aside_x = (((int32_t)(chance << 8) >> 24) * spray_q4 >> 7) - dy;
        int32_t aside_y = (((int32_t)(chance << 16) >> 24) * spray_q4 >> 7) + dx;
        point->x_q4 = (int16_t)(from->x_q4 + ((dx * t + aside_x * bow) >> 10));
        point->y_q4 = (int16_t)(from->y_q4 + ((dy * t + aside_y * bow) >> 10));
        point->light_q8 = (uint16_t)swarm_mix(from->light_q8, point->light_q8, t);
    }
}

static bool has_same_particles(const swarm_tracer *one, const swarm_tracer *other) {
    return swarm_mark_start(one->figure, one->index) == swarm_mark_start(other->figure, other->index) &&
           one->figure->marks[one->index].end == other->figure->marks[other->index].end;
}

static bool stands_still(const swarm_sign_mark *one, const swarm_sign_mark *other) {
    return one->x_q4 == other->x_q4 && one->y_q4 == other->y_q4 && one->em_q4 == other->em_q4 &&
           one->pen_q4 == other->pen_q4;
}

/* Moves points that are on the newest figure back towards where they were in the one before. */
static void blend(swarm_writing *self, int32_t done_q10, uint32_t first, uint32_t count, swarm_text_point *points) {
    const swarm_tracer *after = &self->tracers[0];
    swarm_tracer *before = &self->tracers[1];
    const swarm_sign_mark *mark = &after->figure->marks[after->index];
    bool is_same = has_same_particles(before, after) &&
                   swarm_is_same_shape(before->figure, before->index, after->figure, after->index);
    if (is_same && stands_still(&before->figure->marks[before->index], mark))
        return;
    for (uint32_t done = 0; done < count; done += BATCH) {
        swarm_text_point from[BATCH];
        uint32_t some = count - done < BATCH ? count - done : BATCH;
        swarm_trace(before, &self->ink, some, from);
        if (is_same)
            glide(done_q10, from, points + done, some);
        else
            swirl(done_q10, mark->em_q4 / 4, first + done, from, points + done, some);
    }
}

void swarm_writing_place(swarm_writing *self, uint32_t first, uint32_t count, swarm_text_point *points) {
    const swarm_sign_figure *figure = &self->figures[self->newest];
    const swarm_sign_figure *before = &self->figures[self->newest ^ 1];
    if (first == 0) {
        swarm_tracer_start(&self->tracers[0], figure);
        swarm_tracer_start(&self->tracers[1], before);
    }
    bool is_changing = self->change_left_ms > 0;
    int32_t done_q10 = is_changing ? SWARM_ONE - self->change_left_ms * SWARM_ONE / self->change_ms : SWARM_ONE;
    uint32_t total = is_changing && before->particles > figure->particles ? before->particles : figure->particles;
    while (count > 0) {
        uint32_t in_figure = swarm_tracer_seek(&self->tracers[0], first);
        uint32_t in_before = is_changing ? swarm_tracer_seek(&self->tracers[1], first) : 0;
        if (in_figure == 0 && in_before == 0)
            return;
        uint32_t some = in_figure > 0 && in_figure < count ? in_figure : count;
        some = in_before > 0 && in_before < some ? in_before : some;
        swarm_trace(&self->tracers[in_figure == 0], &self->ink, some, points);
        /* A particle that only one of the two figures has comes from the face, or goes back to it. */
        if (in_figure > 0 && in_before > 0)
            blend(self, done_q10, first, some, points);
        else if (is_changing)
            send_out(in_figure > 0 ? done_q10 : SWARM_ONE - done_q10, first, total, points, some);
        if (self->out_ms < SWARM_OUT_MS)
            send_out(self->out_ms * SWARM_ONE / SWARM_OUT_MS, first, total, points, some);
        first += some;
        points += some;
        count -= some;
    }
}
