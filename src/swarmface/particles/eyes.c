/* An eye is a lattice of points, each lit as what it lies on: the upper lid, the ball or the lower lid. Points on the
 * lashes are left out. Nothing is squeezed, so a closing lid covers the iris and piles up no bright bar. */
#include "../warp/lids.h"
#include "parts.h"
#include "writer.h"

enum {
    RINGS = 16,
    LOWER_LASHES = 14, /* rig units left dark */

    COARSE_LEVEL = 8,     /* a lattice that needs its points this bright is too coarse to thin */
    TALL_EYE = 320,       /* rig units: its lids take so few of its points that they need no thinning */
    SHADOW_DEPTH = 64,    /* rig units of the ball that the upper lid shades */
    MOST_ROUGHNESS = 255, /* subpixels that a lid's point may stray */
    BRIGHTEST_Q8 = SWARM_LEVEL_MASK << 8
};

typedef struct {
    swarm_lids lids;
    swarm_plane plane;
    int32_t spacing_q8, rows_per_unit_q16; /* between the points of a stroke, and its inverse */
    int32_t full_level_q8, lid_level_q8;
    uint32_t lid_skip; /* 1 if lids take only every second point, to match the grain of the skin */
    uint32_t roughness;
    int32_t lashes, outer_lashes; /* rig units left dark above the ball, and how many more at the right corner */
    swarm_vec iris, glint;
    swarm_vec step;                /* subpixels, down a column */
    int32_t iris_area, ring_scale; /* the scale turns a squared distance into a ring */
    int32_t glow_q16;              /* how much brighter the iris is for each rig unit down */
    uint32_t glint_level_q8;
    uint16_t rings[RINGS]; /* the iris's Q8 level, from its centre out, in rings of equal area */
    swarm_writer writer;
} eye;

static void shape_iris(eye *self, const swarm_face_view *face, const int16_t *channel, int side) {
    const swarm_lids *lids = &self->lids;
    swarm_vec pupil = swarm_face_point(face, SWARM_PUPIL_LEFT + side);
    /* Wide eyes read as wide only when white shows all round the iris. */
    int32_t radius = swarm_mul(swarm_face_iris_radius(face), SWARM_ONE - (swarm_max(channel[SWARM_LID_UPPER], 0) >> 3));
    self->iris = (swarm_vec){pupil.x - lids->centre.x + swarm_mul(lids->half_width >> 1, channel[SWARM_IRIS_X]),
                             pupil.y - lids->centre.y +
                                 swarm_mul(swarm_mul(lids->above + lids->below, 340), channel[SWARM_IRIS_Y])};
    self->glint = (swarm_vec){self->iris.x - swarm_mul(radius, 340), self->iris.y - swarm_mul(radius, 280)};
    self->glint_level_q8 = (uint32_t)swarm_min(self->full_level_q8 * 3 / 2, BRIGHTEST_Q8);
    self->glow_q16 = (100 << 8) / radius;
    self->iris_area = radius * radius;
    self->ring_scale = (RINGS << 20) / (radius * radius);
    int32_t pupil_rings_q10 = 6 * SWARM_ONE + 2 * channel[SWARM_PUPIL];
    for (int ring = 0; ring < RINGS; ring++) {
        int32_t past_pupil = swarm_clamp((ring + 1) * SWARM_ONE - pupil_rings_q10, 0, SWARM_ONE);
        int32_t brightness_q8 = swarm_mul(swarm_min(230, 70 * (RINGS - 1 - ring) + 20), past_pupil);
        self->rings[ring] = (uint16_t)((brightness_q8 * self->full_level_q8) >> 8);
    }
}

/* A column of the lattice, as it is walked down. */
typedef struct {
    swarm_lid_slice slice;
    int32_t lashes_top, lashes_bottom;
    int32_t y_q8, iris_across, glint_across;
    uint32_t white, lid_level_q8; /* Q8 levels */
    uint32_t position, step, random, row;
} column_walk;

SWARM_LOOP void mark_points(eye *self, column_walk *walk, uint32_t count) {
    swarm_mark *mark = self->writer.marks + self->writer.waiting;
    const uint32_t step = walk->step;
    const int32_t spacing_q8 = self->spacing_q8;
    const int32_t upper = walk->slice.upper;
    const uint32_t height = (uint32_t)(walk->slice.lower - upper);
    uint32_t position = walk->position;
    int32_t y_q8 = walk->y_q8;
    uint32_t random = walk->random;
    for (; count > 0; count--, position += step, y_q8 += spacing_q8) {
        random += 0x9E55C1A3U;
        int32_t y = y_q8 >> 8;
        uint32_t under_lid = (uint32_t)(y - upper);
        if (under_lid < height) {
            int32_t down = y - self->iris.y;
            int32_t distance = walk->iris_across + down * down;
            uint32_t lit = walk->white;
            uint32_t tint = SWARM_TINT_WHITE;
            if (distance < self->iris_area) {
                if (walk->glint_across + (y - self->glint.y) * (y - self->glint.y) < 0) {
                    lit = self->glint_level_q8;
                } else {
                    lit = self->rings[(distance * self->ring_scale) >> 20];
                    if (lit == 0)
                        continue;
                    /* Light falls from above, and gathers low in the iris. */
                    lit = (lit * (uint32_t)((140 << 8) + down * self->glow_q16)) >> 16;
                    tint = SWARM_TINT_IRIS;
                }
            }
            if (under_lid < SHADOW_DEPTH)
                lit = lit * (SHADOW_DEPTH + under_lid) / (2 * SHADOW_DEPTH);
            *mark++ = (swarm_mark){swarm_lit(position, (lit + (random >> 24)) >> 8), tint};
        } else if (((walk->row + count) & self->lid_skip) == 0 && (y < walk->lashes_top || y >= walk->lashes_bottom)) {
            uint32_t strayed =
                position + ((random * (random >> 16)) >> 4 & self->roughness); /* squared, or it would form rows */
            *mark++ = (swarm_mark){swarm_lit(strayed, (walk->lid_level_q8 + (random >> 24)) >> 8), 0};
        }
    }
    walk->position = position;
    walk->y_q8 = y_q8;
    walk->random = random;
    self->writer.waiting = (uint32_t)(mark - self->writer.marks);
}

static bool is_on_stage(const swarm_stage *stage, int32_t x, int32_t y) {
    return (uint32_t)x < stage->limit_x - MOST_ROUGHNESS && (uint32_t)y < stage->limit_y - MOST_ROUGHNESS;
}

static void mark_column(eye *self, int32_t along_q14, uint32_t column) {
    const int32_t along = along_q14 >> 4;
    column_walk walk;
    swarm_lids_slice(&self->lids, along, &walk.slice);
    int32_t x_q4 = swarm_mul(self->lids.half_width, along_q14);
    int32_t x = x_q4 >> 4;
    int32_t roundness = swarm_arch(along); /* the ball, and the lid over it, catch most light in the middle */
    int32_t stagger_q16 = (int32_t)(column & 1U) << 15;
    int32_t first = (walk.slice.skin_top * self->rows_per_unit_q16 - stagger_q16 + 0xFFFF) >> 16;
    int32_t count = ((walk.slice.skin_bottom * self->rows_per_unit_q16 - stagger_q16 + 0xFFFF) >> 16) - first;
    walk.y_q8 = ((2 * first + (stagger_q16 >> 15)) * self->spacing_q8) >> 1;
    /* Every column is placed from its own point on the eye's axis, and more finely than in rig units. If they did not
     * all lie on one even lattice, lines would show on a large screen. */
    const swarm_plane *plane = &self->plane;
    int32_t half_steps = 2 * first + (int32_t)(column & 1U);
    swarm_vec top = {plane->origin.x + ((x_q4 * plane->x_axis_q8.x) >> 12) + ((half_steps * self->step.x) >> 1),
                     plane->origin.y + ((x_q4 * plane->x_axis_q8.y) >> 12) + ((half_steps * self->step.y) >> 1)};
    const swarm_stage *stage = &self->writer.context->stage;
    if (!is_on_stage(stage, top.x, top.y) ||
        !is_on_stage(stage, top.x + count * self->step.x, top.y + count * self->step.y))
        return;
    walk.position = swarm_pack(top.x, top.y);
    walk.step = swarm_pack(self->step.x, self->step.y);
    walk.lashes_top = walk.slice.upper - self->lashes - swarm_mul(self->outer_lashes, along);
    walk.lashes_bottom = walk.slice.lower + LOWER_LASHES;
    walk.iris_across = (x - self->iris.x) * (x - self->iris.x);
    walk.glint_across = (x - self->glint.x) * (x - self->glint.x) - self->iris_area / 13;
    walk.white = (uint32_t)((100 + (roundness >> 3)) * self->full_level_q8) >> 8;
    walk.lid_level_q8 = (uint32_t)swarm_min(swarm_mul(self->lid_level_q8, 760 + (roundness >> 2)), BRIGHTEST_Q8);
    walk.random = column * 0x9E3779B1U + (uint32_t)first * 0x4F2AE0D1U;
    while (count > 0) {
        int32_t part = swarm_min(count, SWARM_BATCH);
        if (self->writer.waiting + (uint32_t)part >= SWARM_BATCH)
            swarm_writer_flush(&self->writer);

        first += part;
        walk.row = (uint32_t)first + (column >> 1);
        mark_points(self, &walk, (uint32_t)part);
        count -= part;
    }
}

/* Chooses a lattice with enough points for the eye at its widest. Returns its number of columns. */
static int32_t choose_lattice(eye *self, const swarm_context *context, int side, uint32_t count) {
    const swarm_lids *lids = &self->lids;
    int32_t width = 2 * lids->half_width;
    int32_t area = swarm_max(width * (lids->above + lids->below + 3 * SWARM_PX) / (int32_t)count, 1);
    /* Columns cost more than points, so they stand further apart than in a honeycomb, until stripes would show. */
    int32_t side_q4 = swarm_sqrt((uint32_t)area << 8);
    int32_t width_px = (width * (swarm_abs(self->plane.x_axis_q8.x) + swarm_abs(self->plane.x_axis_q8.y))) >>
                       (8 + context->stage.subpixel_bits);
    int32_t columns = swarm_clamp(swarm_clamp(width_px, width * 13 / side_q4, width * 21 / side_q4), 1, (int32_t)count);
    self->spacing_q8 = swarm_clamp(area * columns * 256 / width, 256, 16 * SWARM_PX * 256);
    self->rows_per_unit_q16 = (1 << 24) / self->spacing_q8;
    /* Discs do not add up, so the few of a classic eye must each be bright. */
    int32_t full = context->style == SWARM_STYLE_SOFT ? swarm_full_level(context, area) : BRIGHTEST_Q8;
    self->full_level_q8 = swarm_min(full, BRIGHTEST_Q8);
    self->lid_skip = lids->above + lids->below < TALL_EYE &&
                     (lids->open_q10 >= SWARM_ONE * 2 / 3 || swarm_full_level(context, area) <= COARSE_LEVEL << 8);
    self->lid_level_q8 = (swarm_full_level(context, area) * (int32_t)(1 + self->lid_skip) *
                          swarm_face_lid_density(&context->face, side)) >>
                         8;
    self->step = (swarm_vec){((self->spacing_q8 >> 4) * self->plane.y_axis_q8.x + 2048) >> 12,
                             ((self->spacing_q8 >> 4) * self->plane.y_axis_q8.y + 2048) >> 12};
    uint32_t roughness = MOST_ROUGHNESS;
    while ((int32_t)roughness > swarm_abs(self->step.x) + swarm_abs(self->step.y))
        roughness >>= 1;
    self->roughness = SWARM_BOTH(roughness);
    return columns;
}

swarm_progress_made swarm_move_eye(swarm_context *context, swarm_part *part) {
    const int side = part->index;
    const uint32_t count = part->count;
    const int16_t *channel = &context->scene.pose[side * SWARM_SIDE_CHANNELS];
    eye self;
    swarm_lids_rest(&self.lids, &context->face, side);
    if (swarm_writer_begin(&self.writer, context, part, self.lids.centre)) {
        swarm_warp_plane(&context->warp, self.lids.centre, &self.plane);
        self.plane.origin = swarm_plane_point(&self.plane, swarm_glitch_at(&context->scene, self.lids.centre.y), 0);
        swarm_lids_pose(&self.lids, &context->warp, channel, side);
        self.lashes = swarm_mix(SWARM_LASHES + 14, SWARM_LASHES, self.lids.open_q10) + (self.lids.above >> 4);
        self.outer_lashes = side == 0 ? -14 : 14;
        int32_t columns = choose_lattice(&self, context, side, count);
        shape_iris(&self, &context->face, channel, side);
        /* The last columns are the first to come loose, so they lie on the side that the wind takes first. */
        int32_t pitch_q20 = (2 << 20) / columns;
        for (int32_t i = 0; i < columns; i++) {
            int32_t column = context->scene.wind > 0 ? i : columns - 1 - i;
            mark_column(&self, (((2 * column + 1) * pitch_q20) >> 7) - 16 * SWARM_ONE, (uint32_t)column);
        }
    }
    return swarm_writer_end(&self.writer);
}
