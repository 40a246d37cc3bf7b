#include "../particles/finishing.h"
#include "face_ink.h"
#include "outline.h"

enum {
    GLINT_LIGHT = 110,
    ACCENT_LIGHT = 36,
    MARK_CORNERS = 7,
    TWINKLE_MS = 1100,
    TEAR_MS = 3400,
    LEVEL_SHADING = 1000 * SWARM_PX /* a radius so wide that only height counts */
};

typedef struct {
    swarm_ink *ink;
    const swarm_context *context;
    swarm_outline outline;
    uint8_t strength;
    bool glows;
} painter;

static void corner(const painter *self, int32_t x, int32_t y) {
    swarm_ink_corner(self->ink, &self->context->stage, swarm_plane_point(&self->outline.plane, x, y));
}

static swarm_brush brush_of(const painter *self, swarm_ink_mode mode, int32_t tint, int32_t light, int32_t rim_light) {
    return (swarm_brush){(uint8_t)mode, (uint8_t)tint, swarm_ink_light(self->context, light),
                         swarm_ink_light(self->context, rim_light), self->strength};
}

/* What a line is drawn with: black on a skin, or else the feature's own light. */
static swarm_brush line_brush(const painter *self) {
    const swarm_feature_record *record = self->outline.record;
    int32_t light = self->glows ? record->light : 0;
    return brush_of(self, self->glows ? SWARM_INK_GLOW : SWARM_INK_PAINT, record->tint, light, light);
}

/* Particles show over a glow, and not over paint. */
static void close_shaded(const painter *self, swarm_brush brush, swarm_vec middle, swarm_vec radii) {
    swarm_ink_layer layer = brush.mode == SWARM_INK_GLOW ? SWARM_INK_UNDER : SWARM_INK_OVER;
    swarm_ink_close(self->ink, &self->context->stage, layer, brush, middle, radii);
}

static void close_shape(const painter *self, swarm_brush brush) {
    close_shaded(self, brush, (swarm_vec){0, 0}, (swarm_vec){0, 0});
}

static void trace(const painter *self, int32_t grown, int step) {
    const swarm_outline *outline = &self->outline;
    for (int i = 0; i <= 2 * SWARM_LAST_COLUMN + step; i += step) {
        int column = i <= SWARM_LAST_COLUMN ? i : 2 * SWARM_LAST_COLUMN + step - i;
        int32_t outwards = (grown * swarm_max(swarm_column_round[column], 40)) >> 7;
        corner(self, ((outline->half_width + grown) * swarm_column_x[column]) >> 7,
               i <= SWARM_LAST_COLUMN ? outline->top[column] - outwards : outline->bottom[column] + outwards);
    }
}

/* The light pools low in an eye, as it does in glass. `reach` is how far above and below `y` it has faded. */
static void close_pooled(const painter *self, swarm_brush brush, int32_t y, int32_t reach) {
    swarm_vec radii = swarm_stage_offset(&self->context->stage, (swarm_vec){LEVEL_SHADING, reach});
    close_shaded(self, brush, swarm_plane_point(&self->outline.plane, 0, y),
                 (swarm_vec){swarm_abs(radii.x), swarm_abs(radii.y)});
}

static void oval(const painter *self, swarm_vec centre, swarm_vec radii, bool is_inside, swarm_brush brush) {
    const int corners = brush.mode == SWARM_INK_MIST ? 8 : swarm_clamp(6 + radii.x / SWARM_PX, 10, 16);
    if (radii.x < SWARM_PX / 2)
        return;
    for (int i = 0; i < corners; i++) {
        swarm_vec at = swarm_add(centre, swarm_on_ellipse(radii, i, corners));
        at = is_inside ? swarm_keep_inside(&self->outline, at) : at;
        corner(self, at.x, at.y);
    }
    if (brush.light > brush.rim_light)
        close_pooled(self, brush, centre.y + radii.y, radii.y * 3 / 2);
    else
        close_shape(self, brush);
}

static void fill(const painter *self) {
    const swarm_outline *outline = &self->outline;
    const swarm_feature_record *record = outline->record;
    int32_t lit_q10 = self->glows ? SWARM_ONE : SWARM_ONE - outline->shades_q10;
    if (record->outline_quarter_px > 0) {
        /* Shut, it is all outline. */
        lit_q10 = outline->open_q10;
        trace(self, swarm_mul(record->outline_quarter_px * SWARM_PX / 4, swarm_max(lit_q10, outline->heart_q10)), 1);
        close_shape(self, brush_of(self, SWARM_INK_PAINT, 0, 0, 0));
    }
    /* In one bit, shading would only be noise. */
    int32_t own_light = self->context->stage.is_one_bit && !self->glows ? record->rim_light : record->light;
    int32_t light = swarm_mix(swarm_mul(own_light, lit_q10), ACCENT_LIGHT + 4, outline->heart_q10);
    int32_t rim_light = swarm_mix(swarm_mul(record->rim_light, lit_q10), ACCENT_LIGHT - 16, outline->heart_q10);
    if (record->outline_quarter_px > 0 && light + rim_light == 0)
        return;
    int32_t bottom = outline->bottom[SWARM_LAST_COLUMN / 2];
    int32_t height = bottom - outline->top[SWARM_LAST_COLUMN / 2];
    int32_t tint = outline->heart_q10 > SWARM_ONE / 3 ? SWARM_TINT_ACCENT : record->tint;
    trace(self, 0, 1);
    close_pooled(self, brush_of(self, self->glows ? SWARM_INK_GLOW : SWARM_INK_PAINT, tint, light, rim_light),
                 bottom - height / 8, swarm_max(height * 7 / 8, outline->half_width));
}

static void pupil_and_glints(const painter *self, const int16_t *channel) {
    const swarm_outline *eye = &self->outline;
    const swarm_feature_record *record = eye->record;
    int32_t rest_width = record->half_width_half_px * SWARM_PX / 2;
    int32_t shown = swarm_smooth(3 * eye->open_q10 - SWARM_ONE / 4);
    int32_t pupil = swarm_mul(record->pupil_half_px * SWARM_PX / 2,
                              SWARM_ONE + channel[SWARM_PUPIL] / (channel[SWARM_PUPIL] < 0 ? 2 : 8));
    int32_t travel = swarm_max(rest_width - pupil, rest_width / 4);
    swarm_vec at = {swarm_mul(travel, channel[SWARM_IRIS_X]), swarm_mul(travel, channel[SWARM_IRIS_Y])};
    int32_t tall_q10 = swarm_clamp(-eye->rest_top * SWARM_ONE / rest_width, SWARM_ONE, 2 * SWARM_ONE);
    pupil = swarm_mul(pupil, shown);
    int32_t pupil_light = self->context->stage.is_one_bit ? 0 : record->pupil_light;
    oval(self, at, (swarm_vec){pupil, swarm_mul(pupil, tall_q10)}, true,
         brush_of(self, SWARM_INK_PAINT, record->pupil_tint, pupil_light, pupil_light / 5));

    /* The glint stays under a lowered lid, or the eye would go dead. */
    int32_t sparkle = swarm_effect_strength(&self->context->scene, SWARM_EFFECT_GLITTER) / 3 + channel[SWARM_PUPIL] / 5;
    int32_t glint = swarm_mul(swarm_mul(record->glint_quarter_px * SWARM_PX / 4, SWARM_ONE + sparkle),
                              swarm_max(shown, swarm_max(eye->heart_q10, eye->shades_q10) * 2 / 3));
    int32_t reach = pupil > 0 ? swarm_min(pupil * 9 / 8, rest_width) : rest_width;
    swarm_vec high = {at.x / 2 - reach * 3 / 8, at.y / 2 - swarm_mul(reach * 3 / 8, tall_q10)};
    high.y = swarm_keep_inside(eye, (swarm_vec){high.x, high.y - glint}).y + glint;
    swarm_brush white = brush_of(self, SWARM_INK_PAINT, SWARM_TINT_WHITE, GLINT_LIGHT, GLINT_LIGHT);
    oval(self, high, (swarm_vec){glint, glint}, true, white);
    glint = swarm_mul(glint * 7 / 16, shown);
    oval(self, (swarm_vec){at.x / 2 + reach * 3 / 8, at.y / 2 + swarm_mul(reach * 3 / 8, tall_q10)},
         (swarm_vec){glint, glint}, true, white);
}

/* It shows only when it has something to say. The eye's outline is used up. */
static void brow(painter *self, const int16_t *channel, int side) {
    swarm_outline *line = &self->outline;
    int32_t inner = channel[SWARM_BROW_INNER];
    int32_t outer = channel[SWARM_BROW_OUTER];
    int32_t shown = swarm_clamp(4 * (swarm_max(swarm_abs(inner), swarm_abs(outer)) - 420), 0, SWARM_ONE);
    if (shown < SWARM_ONE / 2 || line->shades_q10 > 0)
        return;
    int32_t unit = line->record->half_width_half_px * SWARM_PX / 2;
    int32_t y =
        line->rest_top - unit / 3 - swarm_mul(unit / 4, (inner + outer) / 2 + swarm_max(channel[SWARM_LID_UPPER], 0));
    int32_t slant = (side == 0 ? outer - inner : inner - outer) / 3;
    int32_t bow = swarm_mul(unit / 3, swarm_min(inner, outer));
    line->half_width = swarm_min(unit * 3 / 4, self->context->warp.size / 5);
    line->stroke = swarm_mul(line->stroke * 5 / 8, shown);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column += 2) {
        int32_t round = swarm_column_round[column];
        int32_t middle = y + swarm_mul(swarm_outline_x(line, column), slant) - ((bow * round * round) >> 14);
        line->top[column] = (int16_t)(middle - swarm_half_stroke(line, column));
        line->bottom[column] = (int16_t)(middle + swarm_half_stroke(line, column));
    }
    trace(self, 0, 2);
    close_shape(self, line_brush(self));
}

static void spiral(const painter *self, int side) {
    enum { STEPS = 24 };
    const swarm_outline *eye = &self->outline;
    int32_t widest = eye->record->half_width_half_px * SWARM_PX * 9 / 16;
    uint32_t spin = self->context->scene.clock_ms * SWARM_RATE(900) + (uint32_t)side * 0x80000000U;
    for (int i = 0; i < 2 * STEPS; i++) {
        int step = i < STEPS ? i : 2 * STEPS - 1 - i;
        int32_t radius = widest * (step + 3) / (STEPS + 2) + (i < STEPS ? widest : -widest) / 9;
        uint32_t angle = (uint32_t)step * (UINT32_MAX / 12) - spin;
        corner(self, swarm_mul(radius, swarm_cos(angle)), swarm_mul(radius, swarm_sin(angle)));
    }
    close_shape(self, line_brush(self));
}

static void cheek(const painter *self, const int16_t *channel, int side) {
    const swarm_context *context = self->context;
    const swarm_feature_record *record = self->outline.record;
    int32_t amount = context->face.body->blush * swarm_max(SWARM_ONE + channel[SWARM_MOUTH_CORNER], 0) >> 8;
    amount = swarm_min(amount + swarm_effect_strength(&context->scene, SWARM_EFFECT_BLUSH), SWARM_ONE + SWARM_ONE / 2);
    int32_t unit = context->warp.size;
    /* On black it must be small and stand clear of the eye, or it looks like a bruise. */
    int32_t below = unit / (self->glows ? 6 : 8);
    int32_t widest = unit / (self->glows ? 6 : 4);
    swarm_vec at = {(side == 0 ? -unit : unit) / 5, record->bottom[SWARM_LAST_COLUMN / 2] * SWARM_PX / 2 + below};
    int32_t radius = swarm_mul(widest, amount < SWARM_ONE / 4 ? 0 : swarm_min(3 * amount, 760 + amount / 3));
    int32_t light = self->glows ? swarm_min(amount / 24, ACCENT_LIGHT) : 0;
    oval(self, at, (swarm_vec){radius, radius * 5 / 8}, false,
         brush_of(self, SWARM_INK_MIST, SWARM_TINT_ACCENT, light, light));
}

/* A small shape that is the same on both sides. Its right half is given from the top, in 16ths of `size`. */
static void mark(const painter *self, const int8_t half[MARK_CORNERS][2], swarm_vec at, int32_t size, int32_t tint) {
    if (size < SWARM_PX)
        return;
    for (int i = 1 - MARK_CORNERS; i < MARK_CORNERS - 1; i++) {
        const int8_t *point = half[swarm_abs(i)];
        corner(self, at.x + (i < 0 ? -size : size) * point[0] / 16, at.y + size * point[1] / 16);
    }
    close_shape(self, brush_of(self, SWARM_INK_GLOW, tint, ACCENT_LIGHT, ACCENT_LIGHT));
}

/* Eyes of light have no ears or tips to act with. So stars twinkle by them in joy, and in sorrow a tear wells and
 * falls. */
static void stars_and_tear(const painter *self, const int16_t *channel, int side) {
    static const int8_t star[MARK_CORNERS][2] = {{0, -16}, {2, -7}, {6, -2}, {14, 0}, {6, 2}, {2, 7}, {0, 16}};
    static const int8_t tear[MARK_CORNERS][2] = {{0, 0}, {4, 6}, {9, 15}, {10, 21}, {8, 26}, {4, 29}, {0, 30}};
    const swarm_outline *eye = &self->outline;
    const uint32_t clock_ms = self->context->scene.clock_ms;
    const int32_t unit = self->context->warp.size / 8;
    const int32_t out = side == 0 ? -eye->half_width : eye->half_width;
    int32_t twinkle = swarm_sin(clock_ms * SWARM_RATE(TWINKLE_MS) + (uint32_t)side * 0x50000000U) / 5;
    mark(self, star, (swarm_vec){out * 9 / 8, eye->rest_top}, swarm_mul(unit, swarm_mul(eye->joy_q10, 900 + twinkle)),
         SWARM_TINT_WHITE);
    mark(self, star, (swarm_vec){out / 2, eye->rest_top - unit},
         swarm_mul(unit, swarm_mul(eye->joy_q10, 550 - twinkle)), SWARM_TINT_WHITE);

    int32_t sorrow = 12 * (swarm_min(channel[SWARM_BROW_INNER], -channel[SWARM_MOUTH_CORNER]) - 780);
    int32_t life = (int32_t)((clock_ms * SWARM_RATE(TEAR_MS)) >> 22);
    int32_t fallen = swarm_max(6 * life - 5 * SWARM_ONE, 0);
    int32_t grown = swarm_min(swarm_min(6 * life, sorrow), SWARM_ONE - swarm_mul(fallen, fallen));
    if (side == 1)
        mark(self, tear, (swarm_vec){out / 2, eye->bottom[SWARM_LAST_COLUMN / 2] + swarm_mul(3 * unit, fallen)},
             swarm_mul(unit, grown), eye->record->pupil_tint);
}

/* What is drawn inside the outline from now on leaves a rim. */
static void step_inside(swarm_outline *outline, int32_t rim) {
    outline->half_width = swarm_max(outline->half_width - rim, SWARM_PX);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        int32_t step = swarm_min(rim, (outline->bottom[column] - outline->top[column]) / 2);
        outline->top[column] = (int16_t)(outline->top[column] + step);
        outline->bottom[column] = (int16_t)(outline->bottom[column] - step);
    }
}

static void eye(painter *self, int side) {
    const swarm_scene *scene = &self->context->scene;
    const int16_t *channel = &scene->pose[side * SWARM_SIDE_CHANNELS];
    const swarm_outline *outline = &self->outline;
    if (!self->context->stage.is_one_bit)
        cheek(self, channel, side);
    if (self->glows)
        stars_and_tear(self, channel, side);
    if (swarm_effect_strength(scene, SWARM_EFFECT_STARS) > SWARM_ONE / 2) {
        spiral(self, side);
        return;
    }
    if (side == 0 && outline->shades_q10 > SWARM_ONE / 2) {
        int32_t bridge = self->context->warp.focus.x - outline->centre.x;
        oval(self, (swarm_vec){bridge, -outline->half_width * 2 / 5},
             (swarm_vec){bridge / (self->glows ? 4 : 2), outline->stroke / 2}, false, line_brush(self));
    }
    fill(self);
    /* So that a lid that cuts the pupil is still a line. In one bit, that rim is all there is of the eye. */
    if (self->glows)
        step_inside(&self->outline, outline->stroke / (self->context->stage.is_one_bit ? 3 : 7));
    pupil_and_glints(self, channel);
    if ((outline->record->flags & SWARM_FEATURE_BROWS) != 0)
        brow(self, channel, side);
}

static void mouth(painter *self) {
    swarm_outline *outline = &self->outline;
    const int32_t open_q10 = outline->open_q10;
    outline->open_q10 = SWARM_ONE;
    fill(self);
    int32_t top = outline->top[SWARM_LAST_COLUMN / 2];
    int32_t bottom = outline->bottom[SWARM_LAST_COLUMN / 2];
    int32_t out_q10 = swarm_effect_strength(&self->context->scene, SWARM_EFFECT_TONGUE);
    int32_t width = swarm_min(outline->half_width * 5 / 8, self->context->warp.size / 4);
    swarm_brush pink = brush_of(self, SWARM_INK_PAINT, SWARM_TINT_ACCENT, ACCENT_LIGHT + 8, ACCENT_LIGHT - 8);
    step_inside(outline, outline->stroke / 2); /* the lips */
    if (self->glows && open_q10 > 0) {
        trace(self, 0, 1);
        close_shape(self, brush_of(self, SWARM_INK_PAINT, 0, 0, 0));
    }
    if (out_q10 > SWARM_ONE / 4) {
        int32_t length = swarm_mul(width, out_q10);
        oval(self, (swarm_vec){width / 5, bottom}, (swarm_vec){width * 7 / 8, length}, false, pink);
    } else if (outline->record->light == 0 || self->glows) {
        oval(self, (swarm_vec){0, bottom}, (swarm_vec){swarm_mul(width * 9 / 8, open_q10), (bottom - top) / 2}, true,
             pink);
    }
}

void swarm_ink_features(swarm_ink *ink, const swarm_context *context) {
    painter self = {.ink = ink, .context = context};
    for (int feature = 0; feature < SWARM_FEATURES; feature++) {
        swarm_pose_outline(&self.outline, context, feature);
        self.strength = (uint8_t)swarm_mul(swarm_strength_at(context, self.outline.centre),
                                           SWARM_ONE - context->scene.burst_q10 * 3 / 4);
        self.glows = (self.outline.record->flags & SWARM_FEATURE_GLOWS) != 0;
        if (feature == SWARM_MOUTH_FEATURE)
            mouth(&self);
        else
            eye(&self, feature);
    }
}
