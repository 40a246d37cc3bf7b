/* A painted face's skin is one even lattice, as fine as its particles allow, so it has no gaps in any pose. Each point
 * is lit by the strokes that cross it. */
#include "../base/fill.h"
#include "../warp/painting.h"
#include "parts.h"
#include "writer.h"

/* Points in a straight line: fewer while the columns are bent, or thrown apart by a burst. */
enum { LONGEST_RUN = 112, WARPED_RUN = 6 };

enum { BRIGHTEST_Q8 = SWARM_LEVEL_MASK << 8 };

typedef struct {
    swarm_painting painting;
    int32_t spacing, points_per_unit_q16, level_q8, depth;
    swarm_vec at_q8, step_q8;     /* subpixels */
    uint32_t owed_q12;            /* the fraction of a level with which a column starts */
    uint16_t points[LONGEST_RUN]; /* a Q4 level in the high byte, and a tint in the low */
    swarm_writer writer;
} lattice;

static int32_t half_width_of(const uint8_t *oval) {
    return oval[0] * SWARM_PX;
}

/* The top or the bottom of the skin, `along_q10` knots from the left. */
static int32_t edge_at(const uint8_t *oval, int edge, int32_t along_q10) {
    const uint8_t *knot = &oval[1 + 2 * (along_q10 >> 10) + edge];
    return swarm_mix(knot[0] * SWARM_PX, knot[2] * SWARM_PX, along_q10 & 1023);
}

/* A point that a stroke only partly covers takes that share of its light, and the tint that gives it more. */
SWARM_APART void blend(uint16_t *point, uint32_t lit, int32_t share_q8) {
    uint32_t kept = (*point >> 8) * (uint32_t)(256 - share_q8);
    uint32_t added = (lit >> 8) * (uint32_t)share_q8;
    *point = (uint16_t)(((kept + added) & 0xFF00U) | ((added > kept ? lit : *point) & 255U));
}

/* Lights `count` points, the first of which starts at `top`. */
SWARM_APART void light_run(lattice *self, int32_t top, int32_t count) {
    const swarm_stroke *stroke = self->painting.strokes;
    self->points[0] = self->points[count - 1] = 0; /* the skin covers the rest */
    for (const swarm_stroke *end = stroke + self->painting.count; stroke < end; stroke++) {
        const int32_t from_q8 = swarm_max(((stroke->top - top) * self->points_per_unit_q16) >> 8, 0);
        const int32_t to_q8 = swarm_min(((stroke->bottom - top) * self->points_per_unit_q16) >> 8, count * 256 - 1);
        if (from_q8 >= to_q8)
            continue;
        const uint32_t lit = (uint32_t)(self->level_q8 * stroke->light_q7) >> 11 << 8 | stroke->tint;
        uint16_t *point = &self->points[from_q8 >> 8];
        uint16_t *last = &self->points[to_q8 >> 8];
        blend(point, lit, swarm_min(to_q8 - from_q8, 256 - (from_q8 & 255)));
        if (point == last)
            continue;
        while (++point != last)
            *point = (uint16_t)lit;
        blend(last, lit, to_q8 & 255);
    }
}

/* The fraction of a level that a point cannot show is passed on to the next. */
SWARM_APART SWARM_FOR_SPEED void set_down(lattice *self, const swarm_run *run, const uint16_t *point) {
    const int32_t subpixel_bits = self->writer.context->stage.subpixel_bits;
    const uint32_t grip = self->writer.grip;
    const swarm_vec step_q8 = self->step_q8;
    swarm_vec at_q8 = self->at_q8;
    uint32_t owed = self->owed_q12;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end; particle++) {
        uint32_t position = swarm_pack(at_q8.x >> 8, at_q8.y >> 8);
        if (SWARM_RARELY(grip != SWARM_FULL_GRIP))
            position = swarm_approach(particle->position, position, grip);
        owed = (owed & 0xF00U) + *point++;
        swarm_set_down(particle, swarm_lit(position, owed >> 12), owed & 255U, link, heads, subpixel_bits);
        at_q8 = swarm_add(at_q8, step_q8);
        link += sizeof *particle;
    }
    self->at_q8 = at_q8;
}

static bool is_on_stage(const swarm_stage *stage, swarm_vec at) {
    return (uint32_t)at.x < stage->limit_x && (uint32_t)at.y < stage->limit_y;
}

static void paint_column(lattice *self, swarm_context *context, int32_t x, int32_t top, int32_t bottom) {
    const swarm_warp *warp = &context->warp;
    const int32_t burst_q10 = context->scene.burst_q10;
    const int32_t longest = swarm_warp_is_bent(warp) || burst_q10 > 0 ? WARPED_RUN : LONGEST_RUN;
    swarm_paint_column(&self->painting, x, top, bottom);
    x += swarm_glitch_at(&context->scene, x); /* it tears by columns, where seeds tear by rows */
    /* Heights are drawn in quarter pixels. Each column is set a little lower, or whole rows would step together. */
    const int32_t jog = (int32_t)(self->owed_q12 & 0xFFFU) >> (14 - context->stage.subpixel_bits);
    for (int32_t y = top - top % self->spacing; y < bottom && top < bottom; y += longest * self->spacing) {
        int32_t count = swarm_min(swarm_min((bottom - y - 1) / self->spacing + 1, longest), (int32_t)self->writer.room);
        swarm_vec thrown = swarm_spread(swarm_hash((uint32_t)(x * y)), burst_q10 >> 2, burst_q10 >> 2);
        swarm_vec at = {x + thrown.x, y + thrown.y + self->spacing / 2};
        swarm_vec from = swarm_warp_point_at_depth(warp, at, self->depth);
        at.y += count * self->spacing;
        swarm_vec to = swarm_warp_point_at_depth(warp, at, self->depth);
        from.y += jog;
        to.y += jog;
        if (count == 0 || !is_on_stage(&context->stage, from) || !is_on_stage(&context->stage, to))
            continue;
        light_run(self, y, count);
        self->at_q8 = (swarm_vec){from.x * 256, from.y * 256};
        self->step_q8 = (swarm_vec){(to.x - from.x) * 256 / count, (to.y - from.y) * 256 / count};
        self->writer.room -= (uint32_t)count;
        for (uint32_t done = 0; done < (uint32_t)count;) {
            swarm_run run = swarm_cursor_take(&context->cursor, (uint32_t)count - done);
            set_down(self, &run, self->points + done);
            done += run.count;
        }
    }
}

/* In rig units. Points nearer than half a splat add nothing, unless each would otherwise have to be too bright. */
static int32_t spacing_for(const swarm_context *context, uint32_t particles) {
    const uint8_t *oval = context->face.oval;
    const swarm_stage *stage = &context->stage;
    int32_t heights_px = 0;
    for (const uint8_t *knot = oval + 1; knot < oval + SWARM_OVAL_BYTES; knot += 2)
        heights_px += swarm_max(knot[1] - knot[0], 0) + 3; /* and room for the points that an edge cuts */
    int32_t area = 2 * half_width_of(oval) * heights_px / (SWARM_OVAL_KNOTS - 1) * SWARM_PX;
    int32_t half_splat = (stage->splat_px << (stage->subpixel_bits + 7)) / stage->face.scale_q4;
    int32_t brightest = swarm_sqrt((uint32_t)(BRIGHTEST_Q8 * 256 / swarm_max(context->full_light_q8, 1)));
    return swarm_max(swarm_sqrt((uint32_t)area / particles) + 1, swarm_min(half_splat, brightest));
}

/* Its parts take the columns in turn, so that each has the same number of points and none is too much for a slice. */
swarm_progress_made swarm_move_painted(swarm_context *context, swarm_part *part) {
    const uint8_t *oval = context->face.oval;
    const swarm_vec middle = swarm_face_point(&context->face, SWARM_NOSE_TIP);
    lattice self;
    if (swarm_writer_begin(&self.writer, context, part, middle)) {
        self.spacing = spacing_for(context, SWARM_PAINTED_PARTS * part->count);
        self.points_per_unit_q16 = ((1 << 16) + self.spacing - 1) / self.spacing;
        /* Discs do not add up, so the few of the classic style must each be bright. */
        self.level_q8 = context->style == SWARM_STYLE_SOFT
                            ? swarm_min(swarm_full_level(context, self.spacing * self.spacing), BRIGHTEST_Q8)
                            : BRIGHTEST_Q8;
        self.depth = swarm_face_depth(&context->face, middle);
        swarm_fill((uint8_t *)self.points, (uint8_t *)(self.points + LONGEST_RUN), 0);
        swarm_painting_begin(&self.painting, &context->face, context->scene.pose);
        const int32_t columns = 2 * half_width_of(oval) / self.spacing;
        for (int32_t i = part->index; i < columns; i += SWARM_PAINTED_PARTS) {
            /* The last columns are the first to come loose, so they lie on the side that the wind takes first. */
            int32_t column = context->scene.wind > 0 ? i : columns - 1 - i;
            int32_t along_q10 = (2 * column + 1) * (SWARM_OVAL_KNOTS - 1) * (SWARM_ONE / 2) / columns;
            self.owed_q12 = (uint32_t)column * 2531; /* so that the dither forms no rows */
            paint_column(&self, context, middle.x + (2 * column + 1 - columns) * self.spacing / 2,
                         edge_at(oval, 0, along_q10), edge_at(oval, 1, along_q10));
        }
    }
    return swarm_writer_end(&self.writer);
}
