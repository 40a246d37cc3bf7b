/* An eye is drawn in upright strokes: the upper lid, a dark line of lashes, the ball, the lower lid. Points keep their
 * spacing and are left out as a part narrows, so a closing lid slides over the iris and piles up no bright bar. */
#include "../warp/lids.h"
#include "features.h"

enum {
    RINGS = 16,
    LOWER_LASHES = 14, /* rig units left dark */
    COARSE_LEVEL = 8,  /* a lattice that needs its points this bright is too coarse to thin */
    SHADOW_DEPTH = 80, /* rig units of the ball that the upper lid shades */
    SHADOW_Q8 = 128,
    GLINT_SHARE_Q10 = 8
};

typedef struct {
    swarm_pen pen;
    swarm_lids lids;
    swarm_plane plane;
    int32_t spacing_q8, rows_per_unit_q16; /* between the points of a stroke, and its inverse */
    int32_t full_level_q8, lid_level_q8;
    int32_t lid_sparseness; /* lids take every second point, to match the grain of the skin */
    uint32_t roughness;
    int32_t lashes, outer_lashes; /* rig units left dark above the ball, and how many more at the right corner */
    swarm_vec iris;
    int32_t iris_radius, ring_scale; /* the scale turns a squared distance into a ring */
    uint8_t rings[RINGS];            /* the iris's brightness, from its centre out, in rings of equal area */
} eye;

static void shape_iris(eye *self, const swarm_face_view *face, const int16_t *channel, int side) {
    const swarm_lids *lids = &self->lids;
    swarm_vec pupil = swarm_face_point(face, SWARM_PUPIL_LEFT + side);
    /* Wide eyes read as wide only when white shows all round the iris. */
    int32_t radius = swarm_mul(swarm_face_iris_radius(face), SWARM_ONE - swarm_max(channel[SWARM_LID_UPPER], 0) / 7);
    self->iris =
        (swarm_vec){pupil.x - lids->centre.x + swarm_mul(lids->half_width, channel[SWARM_IRIS_X]) / 2,
                    pupil.y - lids->centre.y + swarm_mul(lids->above + lids->below, channel[SWARM_IRIS_Y]) / 3};
    self->iris_radius = radius;
    self->ring_scale = (RINGS << 20) / (radius * radius);
    int32_t pupil_rings_q10 = 4 * SWARM_ONE + 2 * channel[SWARM_PUPIL];
    for (int ring = 0; ring < RINGS; ring++) {
        int32_t past_pupil = swarm_clamp((ring + 1) * SWARM_ONE - pupil_rings_q10, 0, SWARM_ONE);
        self->rings[ring] = (uint8_t)swarm_mul(ring < 11 ? 210 - 9 * ring : 24 * (RINGS - 1 - ring) + 10, past_pupil);
    }
}

/* The first point of a column's lattice at or below `y`, as a count of spacings. */
SWARM_INLINE int32_t row_from(const eye *self, int32_t y, int32_t stagger_q16) {
    return (y * self->rows_per_unit_q16 - stagger_q16 + 0xFFFF) >> 16;
}

SWARM_LOOP void mark_ball(eye *self, int32_t x, const swarm_lid_slice *slice, int32_t white, uint32_t dice) {
    const int32_t stagger_q16 = (int32_t)(dice >> 16);
    const int32_t spacing_q8 = self->spacing_q8;
    int32_t first = row_from(self, slice->upper, stagger_q16);
    int32_t y_q8 = first * spacing_q8 + (((stagger_q16 >> 8) * spacing_q8) >> 8);
    swarm_stroke stroke = swarm_stroke_down(&self->pen, &self->plane, (swarm_vec){x, y_q8 >> 8}, spacing_q8,
                                            row_from(self, slice->lower, stagger_q16) - first);
    const int32_t across = (x - self->iris.x) * (x - self->iris.x);
    const int32_t iris_area = self->iris_radius * self->iris_radius;
    const int32_t full = self->full_level_q8;
    const int32_t brightening =
        swarm_min(((spacing_q8 >> 8) * (256 - SHADOW_Q8) * (4096 / SHADOW_DEPTH)) >> 12, 256) * full >> 8;
    int32_t lit = swarm_min(full, ((full * SHADOW_Q8) >> 8) + (brightening >> 1));
    y_q8 -= self->iris.y * 256;
    while (stroke.count > 0 && self->pen.room > 0) {
        uint32_t count = stroke.count;
        swarm_mark *mark = swarm_pen_take(&self->pen, &count);
        stroke.count -= count;
        for (swarm_mark *end = mark + count; mark != end; mark++) {
            int32_t distance = across + (y_q8 >> 8) * (y_q8 >> 8);
            int32_t brightness = white;
            mark->tint = SWARM_TINT_WHITE;
            if (distance < iris_area) {
                brightness = self->rings[(distance * self->ring_scale) >> 20];
                mark->tint = SWARM_TINT_IRIS;
            }
            mark->place = (stroke.place & ~(uint32_t)SWARM_LEVEL_MASK) | (uint32_t)(brightness * lit) >> 16;
            stroke.place += stroke.step;
            y_q8 += spacing_q8;
            lit = swarm_min(lit + brightening, full);
        }
    }
}

/* A lid's points are counted from its edge, so that they travel with it. `way` is -1 for upwards. */
static void mark_lid(eye *self, swarm_vec edge, int32_t height, int32_t way, int32_t level_q8, uint32_t dice) {
    int32_t spacing_q8 = self->lid_sparseness * self->spacing_q8;
    int32_t stagger_q16 = (int32_t)(dice >> 16);
    int32_t count = (height * (self->rows_per_unit_q16 >> (self->lid_sparseness - 1)) - stagger_q16 + 0xFFFF) >> 16;
    if (count <= 0)
        return;
    edge.y += way * (((stagger_q16 >> 8) * spacing_q8) >> 16);
    swarm_pen_stroke(&self->pen, swarm_stroke_down(&self->pen, &self->plane, edge, way * spacing_q8, count), level_q8,
                     0, self->roughness, dice);
}

static void mark_column(eye *self, int32_t along, uint32_t column) {
    swarm_lid_slice slice = swarm_lids_slice(&self->lids, along);
    int32_t x = swarm_mul(self->lids.half_width, along);
    int32_t roundness = swarm_arch(along); /* the ball, and the lid over it, catch most light in the middle */
    uint32_t dice = column * 0x9E3779B1U;
    int32_t lashes = slice.upper - self->lashes - swarm_mul(self->outer_lashes, along);
    mark_lid(self, (swarm_vec){x, lashes}, lashes - slice.skin_top, -1,
             swarm_mul(self->lid_level_q8, 720 + (roundness >> 1)), dice);
    if (slice.lower > slice.upper)
        mark_ball(self, x, &slice, 84 + (roundness >> 3), (column & 1U) << 31);
    lashes = slice.lower + LOWER_LASHES;
    mark_lid(self, (swarm_vec){x, lashes}, slice.skin_bottom - lashes, 1, self->lid_level_q8, dice);
}

static void mark_glint(eye *self, uint32_t count) {
    swarm_vec centre = {self->iris.x - self->iris_radius * 5 / 16, self->iris.y - self->iris_radius / 4};
    swarm_lid_slice slice =
        swarm_lids_slice(&self->lids, swarm_clamp(centre.x * SWARM_ONE / self->lids.half_width, -SWARM_ONE, SWARM_ONE));
    for (uint32_t index = 1; index <= count && self->pen.room > 0; index++) {
        uint32_t point = swarm_even_point(index);
        uint32_t one = 1;
        swarm_vec at = {centre.x + swarm_mul((int32_t)(point >> 22) - 512, self->iris_radius) / 4,
                        centre.y + swarm_mul((int32_t)(point >> 6 & 1023U) - 512, self->iris_radius) / 4};
        int32_t clear = swarm_max(swarm_min(at.y - slice.upper, slice.lower - at.y), 0);
        *swarm_pen_take(&self->pen, &one) =
            swarm_mark_on(&self->pen.mover->stage, &self->plane, at, clear, SWARM_TINT_WHITE);
    }
}

/* Chooses a lattice with enough points for the eye at its widest. Returns its number of columns. */
static int32_t choose_lattice(eye *self, const swarm_mover *mover, int side, uint32_t count) {
    const swarm_lids *lids = &self->lids;
    int32_t width = 2 * lids->half_width;
    int32_t area = swarm_max(width * (lids->above + lids->below + 3 * SWARM_PX) / (int32_t)count, 1);
    /* Columns cost more than points, so they stand a little further apart than the points in them. */
    int32_t columns = swarm_clamp(width * 13 / swarm_sqrt((uint32_t)area << 8), 1, (int32_t)count);
    self->spacing_q8 = swarm_clamp(area * columns * 256 / width, 256, 16 * SWARM_PX * 256);
    self->rows_per_unit_q16 = (1 << 24) / self->spacing_q8;
    /* Discs do not add up, so the few of a classic eye must each be bright. */
    int32_t full = mover->style == SWARM_STYLE_SOFT ? swarm_full_level(mover, area) : SWARM_LEVEL_MASK << 8;
    self->full_level_q8 = swarm_min(full, (SWARM_LEVEL_MASK << 8) + 255);
    self->lid_sparseness =
        lids->open_q10 < SWARM_ONE * 2 / 3 && swarm_full_level(mover, area) > COARSE_LEVEL << 8 ? 1 : 2;
    self->lid_level_q8 =
        (swarm_full_level(mover, area) * self->lid_sparseness * swarm_face_lid_density(&mover->face, side)) >> 8;
    int32_t spacing_grains = ((self->spacing_q8 >> 8) * mover->stage.face_px_grains) >> 8;
    for (self->roughness = 255; (int32_t)self->roughness > spacing_grains;)
        self->roughness >>= 1;
    return columns;
}

void swarm_move_eye(swarm_mover *mover, int side, uint32_t count) {
    const int16_t *channel = &mover->scene.pose[side * SWARM_SIDE_CHANNELS];
    eye self;
    swarm_lids_rest(&self.lids, &mover->face, side);
    if (swarm_pen_begin(&self.pen, mover, count, self.lids.centre)) {
        self.plane = swarm_warp_plane(&mover->warp, self.lids.centre);
        self.plane.origin = swarm_plane_point(&self.plane, swarm_glitch_at(&mover->scene, self.lids.centre.y), 0);
        swarm_lids_pose(&self.lids, &mover->warp, channel, side);
        shape_iris(&self, &mover->face, channel, side);
        self.lashes = swarm_mix(SWARM_LASHES + 14, SWARM_LASHES, self.lids.open_q10);
        self.outer_lashes = side == 0 ? -14 : 14;
        int32_t columns = choose_lattice(&self, mover, side, count);
        mark_glint(&self, (count * GLINT_SHARE_Q10 + 512) >> 10);
        /* The last columns are the first to come loose, so they lie on the side that the wind takes first. */
        int32_t pitch_q20 = (2 << 20) / columns;
        for (int32_t i = 0; i < columns; i++) {
            int32_t column = mover->scene.wind > 0 ? i : columns - 1 - i;
            mark_column(&self, ((column * pitch_q20 + pitch_q20 / 2) >> 10) - SWARM_ONE, (uint32_t)column);
        }
    }
    swarm_pen_end(&self.pen);
}
