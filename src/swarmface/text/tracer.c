#include "tracer.h"

#include "../api/instance.h"

#define GOLDEN 0x9E3779B9U

enum {
    BRIGHTEST_Q8 = 256, /* before the shimmer, which adds up to a quarter */
    EMBER_MASK = 15,
    SHIMMER_MS = 1900
};

void swarm_tracer_start(swarm_tracer *tracer, const swarm_sign_figure *figure) {
    tracer->figure = figure;
    tracer->index = 0;
    tracer->cutter.mark = NULL;
}

uint32_t swarm_tracer_seek(swarm_tracer *tracer, uint32_t particle) {
    const swarm_sign_figure *figure = tracer->figure;
    while (tracer->index < figure->count && figure->marks[tracer->index].end <= particle)
        tracer->index++;
    return tracer->index < figure->count ? figure->marks[tracer->index].end - particle : 0;
}

static uint32_t particles_of(const swarm_tracer *tracer) {
    return tracer->figure->marks[tracer->index].end - swarm_mark_start(tracer->figure, tracer->index);
}

static void begin_mark(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph) {
    const swarm_sign_mark *mark = &tracer->figure->marks[tracer->index];
    int32_t area_q4 = swarm_mark_area(mark);
    tracer->cutter = (swarm_cutter){.mark = mark};
    tracer->weight = mark->shape == SWARM_SHAPE_RING   ? SWARM_RING_WEIGHT
                     : mark->shape == SWARM_SHAPE_LENT ? swarm_picture_weight(mark, glyph, &area_q4)
                                                       : swarm_outline_weight(mark);
    tracer->owed = tracer->left = tracer->golden = 0;
    uint32_t each_q8 = (uint32_t)area_q4 * 16 / particles_of(tracer);
    tracer->mark_light_q8 = each_q8 / 16 >= (uint32_t)ink->area_each_q4
                                ? BRIGHTEST_Q8
                                : (int32_t)(each_q8 * 16 / (uint32_t)ink->area_each_q4);
}

static bool cut(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph, swarm_mark_span *span) {
    swarm_cutter *cutter = &tracer->cutter;
    span->light_q8 = 256;
    /* Around a thin stroke, embers would only blur it. */
    span->ember_mask = ink->is_one_bit || cutter->mark->pen_q4 < 24 ? UINT32_MAX : EMBER_MASK;
    if (cutter->mark->shape == SWARM_SHAPE_LENT)
        return tracer->weight > 0 && swarm_cut_picture(cutter, glyph, span);
    return cutter->mark->shape == SWARM_SHAPE_RING ? swarm_cut_ring(cutter, ink, span)
                                                   : swarm_cut_outline(cutter, span);
}

static swarm_vec step_between(swarm_vec from_q8, swarm_vec to_q8, int32_t steps) {
    return (swarm_vec){(to_q8.x - from_q8.x) * 256 / steps, (to_q8.y - from_q8.y) * 256 / steps};
}

static void begin_span(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph) {
    const swarm_sign_mark *mark = tracer->cutter.mark;
    swarm_mark_span span;
    while (tracer->left == 0 && cut(tracer, ink, glyph, &span)) {
        tracer->owed += span.weight * particles_of(tracer);
        tracer->left = tracer->owed / tracer->weight;
        tracer->owed %= tracer->weight;
    }
    if (tracer->left == 0) { /* a lent picture is blank, or has changed */
        span = (swarm_mark_span){0};
        tracer->left = particles_of(tracer);
    }
    tracer->step.at = step_between(span.from.at, span.to.at, (int32_t)tracer->left);
    tracer->step.across = step_between(span.from.across, span.to.across, (int32_t)tracer->left);
    swarm_vec origin_q4 = {mark->x_q4 + tracer->figure->shift_q4.x, mark->y_q4 + tracer->figure->shift_q4.y};
    tracer->rib = (swarm_rib){{(origin_q4.x * 16 + span.from.at.x) * 256 + tracer->step.at.x / 2,
                               (origin_q4.y * 16 + span.from.at.y) * 256 + tracer->step.at.y / 2},
                              {span.from.across.x * 256, span.from.across.y * 256}};
    tracer->ember_mask = span.ember_mask;
    tracer->light_q8 = swarm_min(tracer->mark_light_q8 * span.light_q8 / 256, BRIGHTEST_Q8);
}

/* Each particle sways across its stroke and twinkles, at a phase of its own. An ember drifts off the edge and fades. */
SWARM_LOOP void fill_span(swarm_tracer *tracer, uint32_t phase, swarm_text_point *point, swarm_text_point *end) {
    swarm_rib rib = tracer->rib;
    const swarm_rib step = tracer->step;
    const uint32_t ember_mask = tracer->ember_mask;
    const int32_t light_q8 = tracer->light_q8;
    uint32_t golden = tracer->golden;
    for (; point < end; point++) {
        golden += GOLDEN;
        uint32_t own = golden * (golden >> 15);
        int32_t age = (int32_t)(own + phase) >> 24;
        int32_t wave = age ^ (age >> 7); /* 0 to 127 and back */
        int32_t side = ((int32_t)golden >> 22) + (wave >> 1) - 32;
        int32_t light = light_q8 * (wave + 192) >> 8;
        if (SWARM_RARELY((own >> 12 & ember_mask) == 0)) {
            int32_t drift = 400 + (age + 128) * ((int32_t)(own >> 18 & 3) + 2);
            side = side < 0 ? -drift : drift;
            light = light_q8 * (127 - age) >> 8;
        }
        *point = (swarm_text_point){(int16_t)((rib.at.x + (rib.across.x >> 9) * side) >> 12),
                                    (int16_t)((rib.at.y + (rib.across.y >> 9) * side) >> 12), 0, (uint16_t)light};
        rib.at.x += step.at.x;
        rib.at.y += step.at.y;
        rib.across.x += step.across.x;
        rib.across.y += step.across.y;
    }
    tracer->rib = rib;
    tracer->golden = golden;
}

void swarm_trace(swarm_tracer *tracer, const swarm_sign_ink *ink, uint32_t count, swarm_text_point *points) {
    const swarm_sign_figure *figure = tracer->figure;
    const swarm_sign_mark *mark = &figure->marks[tracer->index];
    swarm_glyph glyph;
    if (mark->shape == SWARM_SHAPE_LENT) {
        swarm_lock(ink->face, true);
        if (!swarm_borrow_glyph(*ink->lender, (swarm_name){figure->text + mark->offset, mark->bytes}, figure->lent_px,
                                &glyph))
            glyph = (swarm_glyph){.size_px = 1};
    }
    if (tracer->cutter.mark != mark)
        begin_mark(tracer, ink, &glyph);
    /* In one bit a shimmer is a flicker. */
    uint32_t phase = ink->is_one_bit ? 0 : ink->clock_ms * SWARM_RATE(SHIMMER_MS);
    while (count > 0) {
        if (tracer->left == 0)
            begin_span(tracer, ink, &glyph);
        uint32_t some = count < tracer->left ? count : tracer->left;
        fill_span(tracer, tracer->ember_mask == 0 ? phase * 4 : phase, points, points + some);
        tracer->left -= some;
        points += some;
        count -= some;
    }
    if (mark->shape == SWARM_SHAPE_LENT)
        swarm_lock(ink->face, false);
}
