/* An eye is three strips, one above another: the upper lid, the ball and the lower lid. Each strip's particles spread
 * over whatever height the pose leaves it, and dim as it narrows, so a lid slides without piling up a bright bar. The
 * ball's particles take their light from where they are, so the iris is covered, never squashed. */
#include "features.h"

enum {
    COLUMNS = 48,
    KNOTS = 5,   /* where the muscles' pull on the lids is sampled */
    LASHES = 34, /* rig units left dark above the ball */
    LOWER_LASHES = 16,
    UPPER_LID_SHARE = 236, /* of the eye's particles, in Q10 */
    LOWER_LID_SHARE = 72,
    GLINT_SHARE = 9
};

/* Rig units below the eye's centre. */
typedef struct {
    int16_t skin_top, upper, lower, skin_bottom;
} column;

typedef struct {
    const swarm_stage *stage;
    swarm_plane plane;
    column columns[COLUMNS];
    int32_t half_width;
    swarm_vec iris;
    int32_t iris_radius, iris_scale; /* the scale turns a squared distance into a ring */
    int32_t gain;                    /* of the strip being marked: see swarm_level_per_height */
    uint32_t shimmer;
    uint8_t rings[16]; /* the iris's brightness, from its centre out, in rings of equal area */
} eye;

/* The eye at rest, about its centre. */
typedef struct {
    swarm_vec centre;
    int32_t slope, above, below; /* of the right corner, the upper lid and the lower lid */
} outline;

/* A place across the eye, from -1 to 1, for a share from 0 to 1: points crowd the middle, where the eye is tall. */
SWARM_INLINE int32_t across_eye(int32_t share_q10) {
    int32_t even = 2 * share_q10 - SWARM_ONE;
    return swarm_mul(even, 720 + swarm_mul(304, swarm_mul(even, even)));
}

/* The slope of across_eye: how much of the width falls to a particle there. */
SWARM_INLINE int32_t width_share(int32_t share_q10) {
    int32_t even = 2 * share_q10 - SWARM_ONE;
    return 720 + swarm_mul(912, swarm_mul(even, even));
}

static outline outline_of(const swarm_face_view *face, int side, eye *self) {
    swarm_vec left = swarm_face_point(face, side == 0 ? SWARM_EYE_OUTER_LEFT : SWARM_EYE_INNER_RIGHT);
    swarm_vec right = swarm_face_point(face, side == 0 ? SWARM_EYE_INNER_LEFT : SWARM_EYE_OUTER_RIGHT);
    swarm_vec centre = {(left.x + right.x) / 2, (left.y + right.y) / 2};
    self->half_width = (right.x - left.x) / 2;
    return (outline){centre, (right.y - left.y) / 2,
                     swarm_clamp(centre.y - swarm_face_point(face, SWARM_LID_UPPER_LEFT + side).y, -512, 512),
                     swarm_clamp(swarm_face_point(face, SWARM_LID_LOWER_LEFT + side).y - centre.y, -512, 512)};
}

static column column_at_rest(const outline *rest, int32_t along) {
    int32_t base = swarm_mul(rest->slope, along);
    int32_t upper = base - swarm_mul(rest->above, swarm_arch(along));
    int32_t lower = base + swarm_mul(rest->below, swarm_arch(along));
    int32_t taper = swarm_lid_taper(along);
    return (column){(int16_t)(upper - swarm_mul(SWARM_UPPER_LID_MARGIN, taper)), (int16_t)upper, (int16_t)lower,
                    (int16_t)(lower + swarm_mul(SWARM_LOWER_LID_MARGIN, taper))};
}

static void shape_lids(eye *self, const swarm_mover *mover, const outline *rest, const int16_t *channel, int side) {
    int32_t top_pull[KNOTS + 1];
    int32_t bottom_pull[KNOTS + 1];
    for (int knot = 0; knot < KNOTS; knot++) {
        int32_t along = knot * 2 * SWARM_ONE / (KNOTS - 1) - SWARM_ONE;
        int32_t x = rest->centre.x + swarm_mul(self->half_width, along);
        column at = column_at_rest(rest, along);
        top_pull[knot] = swarm_warp_muscles(&mover->warp, (swarm_vec){x, rest->centre.y + at.skin_top}).y;
        bottom_pull[knot] = swarm_warp_muscles(&mover->warp, (swarm_vec){x, rest->centre.y + at.skin_bottom}).y;
    }
    top_pull[KNOTS] = bottom_pull[KNOTS] = 0;

    int32_t lid = channel[SWARM_LID_UPPER];
    int32_t open = SWARM_ONE + swarm_min(lid, 0);
    int32_t widen = swarm_mul(rest->above, swarm_max(lid, 0)) * 3 / 5;
    /* A closing eye's lower lid comes a little way to meet the upper; a smiling one's rises into an arch. */
    int32_t squint = channel[SWARM_LID_LOWER] + (SWARM_ONE - open) / 8;
    int32_t rise = swarm_mul(rest->below + rest->above / 2, squint > 0 ? swarm_min(squint, SWARM_ONE) : squint / 4);
    /* Lids slant with the brows: down towards the nose in anger, and away from it in sorrow. */
    int32_t slant =
        swarm_mul(rest->above, (channel[SWARM_BROW_OUTER] - channel[SWARM_BROW_INNER]) * (side == 0 ? 1 : -1)) * 3 / 4;
    for (int i = 0; i < COLUMNS; i++) {
        int32_t along = across_eye((2 * i + 1) * SWARM_ONE / (2 * COLUMNS));
        int32_t arch = swarm_arch(along);
        int32_t knot = (along + SWARM_ONE) * (KNOTS - 1) / 2;
        column at = column_at_rest(rest, along);
        int32_t skin_top = at.skin_top + swarm_mix(top_pull[knot >> 10], top_pull[(knot >> 10) + 1], knot & 1023);
        int32_t skin_bottom =
            at.skin_bottom + swarm_mix(bottom_pull[knot >> 10], bottom_pull[(knot >> 10) + 1], knot & 1023);
        int32_t lower = swarm_min(at.lower - swarm_mul(rise, arch), skin_bottom);
        int32_t upper = at.upper + swarm_mul(swarm_mul(slant, along) + swarm_abs(slant) / 4 - widen, arch);
        upper = swarm_min(swarm_mix(lower, swarm_max(upper, skin_top + swarm_mul(LASHES / 2, arch)), open), lower);
        self->columns[i] = (column){(int16_t)skin_top, (int16_t)upper, (int16_t)lower, (int16_t)skin_bottom};
    }
}

static void shape_iris(eye *self, const swarm_mover *mover, const outline *rest, const int16_t *channel, int side) {
    swarm_vec pupil = swarm_face_point(&mover->face, SWARM_PUPIL_LEFT + side);
    /* Wide eyes read as wide only when white shows all round the iris. */
    int32_t radius =
        swarm_mul(swarm_face_iris_radius(&mover->face), SWARM_ONE - swarm_max(channel[SWARM_LID_UPPER], 0) / 7);
    self->iris =
        (swarm_vec){pupil.x - rest->centre.x + swarm_mul(self->half_width, channel[SWARM_IRIS_X]) / 2,
                    pupil.y - rest->centre.y + swarm_mul(rest->above + rest->below, channel[SWARM_IRIS_Y]) / 3};
    self->iris_radius = radius;
    self->iris_scale = (16 << 20) / (radius * radius);
    int32_t pupil_rings_q10 = 3 * SWARM_ONE + 2 * channel[SWARM_PUPIL];
    for (int ring = 0; ring < 16; ring++) {
        int32_t past_pupil = swarm_clamp((ring + 1) * SWARM_ONE - pupil_rings_q10, 0, SWARM_ONE);
        self->rings[ring] = (uint8_t)swarm_mul(ring < 11 ? 230 - 6 * ring : 36 * (15 - ring) + 8, past_pupil);
    }
}

/* A particle's spot in a strip, as shares of its width and height. */
SWARM_INLINE swarm_vec spot_of(uint32_t index, uint32_t roughness_mask) {
    /* The even scatter alone would show its lattice. */
    uint32_t point = swarm_even_point(index) + ((index * index * 0x2545F491U >> 4) & roughness_mask);
    return (swarm_vec){(int32_t)(point >> 22), (int32_t)(point >> 6) & 1023};
}

SWARM_INLINE int32_t level_in_strip(const eye *self, swarm_vec spot, int32_t height, int32_t brightness,
                                    uint32_t index) {
    int32_t level_q8 = (swarm_mul(height * brightness, width_share(spot.x)) >> 8) * self->gain >> 8;
    /* Rounding that differs from particle to particle and drifts with time: a dim strip thins out, and all shimmer. */
    return (level_q8 + (int32_t)((index * 0x9E3779B1U + self->shimmer) >> 24) - 128) >> 8;
}

SWARM_INLINE swarm_mark mark_in_strip(const eye *self, swarm_vec at, int32_t level, uint32_t tint) {
    return swarm_mark_on(self->stage, &self->plane, at, swarm_max(level, 0), tint);
}

static void mark_upper_lid(const void *feature, uint32_t first, uint32_t count, swarm_mark *marks) {
    const eye *self = feature;
    for (uint32_t index = first; index < first + count; index++) {
        swarm_vec spot = spot_of(index, 0x07FF07FFU);
        const column *edges = &self->columns[(spot.x * COLUMNS) >> 10];
        int32_t height = swarm_max(edges->upper - LASHES - edges->skin_top, 0);
        swarm_vec at = {swarm_mul(self->half_width, across_eye(spot.x)), edges->skin_top + swarm_mul(height, spot.y)};
        /* The lid bulges over the ball, so it catches most light in the middle. */
        int32_t brightness = 170 + (swarm_arch(2 * spot.x - SWARM_ONE) >> 3);
        *marks++ = mark_in_strip(self, at, level_in_strip(self, spot, height, brightness, index), 0);
    }
}

static void mark_lower_lid(const void *feature, uint32_t first, uint32_t count, swarm_mark *marks) {
    const eye *self = feature;
    for (uint32_t index = first; index < first + count; index++) {
        swarm_vec spot = spot_of(index, 0x07FF07FFU);
        const column *edges = &self->columns[(spot.x * COLUMNS) >> 10];
        int32_t height = swarm_max(edges->skin_bottom - edges->lower - LOWER_LASHES, 0);
        swarm_vec at = {swarm_mul(self->half_width, across_eye(spot.x)),
                        edges->skin_bottom - swarm_mul(height, spot.y)};
        *marks++ = mark_in_strip(self, at, level_in_strip(self, spot, height, 255, index), 0);
    }
}

static void mark_ball(const void *feature, uint32_t first, uint32_t count, swarm_mark *marks) {
    const eye *self = feature;
    const int32_t iris_area = self->iris_radius * self->iris_radius;
    for (uint32_t index = first; index < first + count; index++) {
        swarm_vec spot = spot_of(index, 0x01FF03FFU);
        const column *edges = &self->columns[(spot.x * COLUMNS) >> 10];
        int32_t height = edges->lower - edges->upper;
        int32_t under_lid = swarm_mul(height, spot.y);
        swarm_vec at = {swarm_mul(self->half_width, across_eye(spot.x)), edges->upper + under_lid};
        int32_t dx = at.x - self->iris.x;
        int32_t dy = at.y - self->iris.y;
        int32_t distance = dx * dx + dy * dy;
        uint32_t tint = SWARM_TINT_WHITE;
        int32_t brightness = 130 + (swarm_arch(2 * spot.x - SWARM_ONE) >> 3);
        if (distance < iris_area) {
            tint = SWARM_TINT_IRIS;
            brightness = self->rings[(distance * self->iris_scale) >> 20];
        }
        /* The upper lid's shadow falls on the ball. */
        brightness = (brightness * swarm_min(110 + under_lid * 3 / 2, 256)) >> 8;
        *marks++ = mark_in_strip(self, at, level_in_strip(self, spot, height, brightness, index), tint);
    }
}

static void mark_glint(const void *feature, uint32_t first, uint32_t count, swarm_mark *marks) {
    const eye *self = feature;
    swarm_vec centre = {self->iris.x - self->iris_radius * 5 / 16, self->iris.y - self->iris_radius * 4 / 16};
    int32_t share = swarm_clamp(SWARM_ONE / 2 + centre.x * 600 / self->half_width, 0, SWARM_ONE - 1);
    const column *edges = &self->columns[(share * COLUMNS) >> 10];
    for (uint32_t index = first; index < first + count; index++) {
        swarm_vec spot = spot_of(index + 1, 0);
        swarm_vec at = {centre.x + swarm_mul(spot.x - 512, self->iris_radius) / 4,
                        centre.y + swarm_mul(spot.y - 512, self->iris_radius) / 4};
        int32_t clear = swarm_min(at.y - edges->upper, edges->lower - at.y);
        *marks++ = mark_in_strip(self, at, clear, SWARM_TINT_WHITE);
    }
}

void swarm_move_eye(swarm_mover *mover, int side, uint32_t count) {
    const int16_t *channel = &mover->scene.pose[side * SWARM_SIDE_CHANNELS];
    eye self;
    outline rest = outline_of(&mover->face, side, &self);
    swarm_fate fate = swarm_mover_fate(mover, rest.centre);
    if (fate.grip != 0 && fate.loose_q10 < SWARM_ONE) {
        self.stage = &mover->stage;
        self.shimmer = mover->flow.age;
        self.plane = swarm_warp_plane(&mover->warp, rest.centre);
        self.plane.origin = swarm_plane_point(&self.plane, swarm_glitch_at(&mover->scene, rest.centre.y), 0);
        shape_lids(&self, mover, &rest, channel, side);
        shape_iris(&self, mover, &rest, channel, side);
    }
    uint32_t upper = (count * UPPER_LID_SHARE) >> 10;
    uint32_t lower = (count * LOWER_LID_SHARE) >> 10;
    uint32_t glint = (count * GLINT_SHARE + 512) >> 10;
    uint32_t ball = count - upper - lower - glint;
    int32_t skin = swarm_face_lid_density(&mover->face, side);
    self.gain = swarm_level_per_height(mover, 2 * self.half_width, upper) * skin >> 8;
    swarm_move_feature(mover, upper, rest.centre, mark_upper_lid, &self);
    self.gain = swarm_level_per_height(mover, 2 * self.half_width, lower) * skin >> 8;
    swarm_move_feature(mover, lower, rest.centre, mark_lower_lid, &self);
    self.gain = swarm_level_per_height(mover, 2 * self.half_width, ball);
    swarm_move_feature(mover, ball, rest.centre, mark_ball, &self);
    swarm_move_feature(mover, glint, rest.centre, mark_glint, &self);
}
