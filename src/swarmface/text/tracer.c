#include "tracer.h"

#include "../api/instance.h"

#define GOLDEN 0x9E3779B9U

enum {
    BRIGHTEST_Q8 = 256, /* before the shimmer, which adds up to a quarter */
    EMBERS_ONE_IN = 16,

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

SWARM_APART void begin_mark(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph) {
    const swarm_sign_figure *figure = tracer->figure;
    const swarm_sign_mark *mark = &figure->marks[tracer->index];
    int32_t area_q4 = swarm_mark_area(mark);
    tracer->cutter.mark = mark;
    tracer->cutter.at = tracer->cutter.within = 0;
    tracer->cutter.ends = tracer->owed = tracer->left = tracer->golden = 0;
    tracer->weight = mark->shape == SWARM_SHAPE_RING   ? SWARM_RING_WEIGHT
                     : mark->shape == SWARM_SHAPE_LENT ? swarm_picture_weight(mark, glyph, &area_q4)
                                                       : swarm_begin_outline(&tracer->cutter);
    tracer->particles = mark->end - swarm_mark_start(figure, tracer->index);
    tracer->origin_q8 = (swarm_vec){(mark->x_q4 + figure->shift_q4.x) * 16, (mark->y_q4 + figure->shift_q4.y) * 16};
    /* Embers would only blur a stroke that is few particles wide. */
    bool is_fine = mark->pen_q4 < 24 || mark->pen_q4 * mark->pen_q4 / 48 < ink->area_each_q4;
    tracer->mark_ember_mask = ink->is_one_bit || is_fine ? UINT32_MAX : SWARM_EMBERS(EMBERS_ONE_IN);
    uint32_t each_q8 = (uint32_t)area_q4 * 16 / tracer->particles;
    tracer->mark_light_q8 = each_q8 / 16 >= (uint32_t)ink->area_each_q4
                                ? BRIGHTEST_Q8
                                : (int32_t)(each_q8 * 16 / (uint32_t)ink->area_each_q4);
}

SWARM_INLINE bool cut(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph,
                      swarm_mark_span *span) {
    swarm_cutter *cutter = &tracer->cutter;
    span->light_q8 = 256;
    span->ember_mask = tracer->mark_ember_mask;
    if (cutter->mark->shape < SWARM_SHAPE_RING)
        return swarm_cut_outline(cutter, span);
    if (cutter->mark->shape == SWARM_SHAPE_RING)
        return swarm_cut_ring(cutter, ink, span);
    return tracer->weight > 0 && swarm_cut_picture(cutter, glyph, span);
}

SWARM_APART SWARM_FOR_SPEED void begin_span(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph) {
    swarm_mark_span span;
    int32_t count = 0;
    while (count == 0) {
        if (!cut(tracer, ink, glyph, &span)) { /* a lent picture is blank, or has changed */
            tracer->left = tracer->particles;
            tracer->light_q8 = 0;
            tracer->rib = tracer->step = (swarm_rib){0};
            return;
        }
        tracer->owed += span.weight * tracer->particles;
        count = (int32_t)(tracer->owed / tracer->weight);
        tracer->owed -= (uint32_t)count * tracer->weight;
    }
    const swarm_rib from = span.from;
    const swarm_rib to = tracer->cutter.rib;
    tracer->left = (uint32_t)count;
    tracer->step =
        (swarm_rib){{(to.at.x - from.at.x) * 2048 / count, (to.at.y - from.at.y) * 2048 / count},
                    {(to.across.x - from.across.x) * 16 / count, (to.across.y - from.across.y) * 16 / count}};
    tracer->rib = (swarm_rib){{(tracer->origin_q8.x + from.at.x) * 2048 + (tracer->step.at.x >> 1),
                               (tracer->origin_q8.y + from.at.y) * 2048 + (tracer->step.at.y >> 1)},
                              {from.across.x * 16, from.across.y * 16}};
    tracer->ember_mask = span.ember_mask;
    tracer->light_q8 = swarm_min(tracer->mark_light_q8 * span.light_q8 >> 8, BRIGHTEST_Q8);
}

/* Each particle sways across its stroke and twinkles, at a phase of its own. An ember drifts off the edge and fades. */
SWARM_INLINE void fill_span(swarm_tracer *tracer, uint32_t phase, swarm_text_point *point,
                            const swarm_text_point *end) {
    swarm_rib rib = tracer->rib;
    const swarm_rib step = tracer->step;
    const uint32_t ember_mask = tracer->ember_mask;
    const int32_t light_q8 = tracer->light_q8;
    uint32_t golden = tracer->golden;
    do {
        golden += GOLDEN;
        uint32_t own = golden * golden;
        int32_t age = (int32_t)(own + phase) >> 24;
        int32_t wave = age ^ (age >> 7); /* 0 to 127 and back */
        int32_t side = ((int32_t)golden >> 24) + (wave >> 3) - 8;
        int32_t light = light_q8 * (wave + 192) >> 8;
        if (SWARM_RARELY((own & ember_mask) == 0)) {
            side += side * (age + 128) >> 6;
            light = light_q8 * (127 - age) >> 8;
        }
        *point = (swarm_text_point){(int16_t)((rib.at.x + rib.across.x * side) >> 15),
                                    (int16_t)((rib.at.y + rib.across.y * side) >> 15), 0, (uint16_t)light};
        rib = (swarm_rib){swarm_add(rib.at, step.at), swarm_add(rib.across, step.across)};
    } while (++point < end);
    tracer->rib = rib;
    tracer->golden = golden;
}

SWARM_LOOP void fill_mark(swarm_tracer *tracer, const swarm_sign_ink *ink, const swarm_glyph *glyph, uint32_t count,
                          swarm_text_point *points) {
    if (tracer->cutter.mark != &tracer->figure->marks[tracer->index])
        begin_mark(tracer, ink, glyph);
    /* In one bit a shimmer is a flicker. */
    uint32_t phase = ink->is_one_bit ? 0 : ink->clock_ms * SWARM_RATE(SHIMMER_MS);
    while (count > 0) {
        if (tracer->left == 0)
            begin_span(tracer, ink, glyph);
        uint32_t some = count < tracer->left ? count : tracer->left;
        fill_span(tracer, tracer->ember_mask == SWARM_EMBERS(1) ? phase * 4 : phase, points, points + some);
        tracer->left -= some;
        points += some;
        count -= some;
    }
}

/* The lent picture lasts only while the lock is held. */
SWARM_APART void fill_lent_mark(swarm_tracer *tracer, const swarm_sign_ink *ink, uint32_t count,
                                swarm_text_point *points) {
    const swarm_sign_figure *figure = tracer->figure;
    const swarm_sign_mark *mark = &figure->marks[tracer->index];
    swarm_glyph glyph;
    swarm_lock(ink->face, true);
    if (!swarm_borrow_glyph(*ink->lender, (swarm_name){figure->text + mark->offset, mark->bytes}, figure->lent_px,
                            &glyph))
        glyph = (swarm_glyph){.size_px = 1};
    fill_mark(tracer, ink, &glyph, count, points);
    swarm_lock(ink->face, false);
}

void swarm_trace(swarm_tracer *tracer, const swarm_sign_ink *ink, uint32_t count, swarm_text_point *points) {
    if (tracer->figure->marks[tracer->index].shape == SWARM_SHAPE_LENT)
        fill_lent_mark(tracer, ink, count, points);
    else
        fill_mark(tracer, ink, NULL, count, points);
}
