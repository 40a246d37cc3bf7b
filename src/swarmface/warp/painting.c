#include "painting.h"

enum { SKIN = 118, BROW = 12, BLUSH = 100, WHITE = 128, IRIS = 76, TONGUE = 92 }; /* lights */

static void stroke(swarm_painting *self, int32_t top, int32_t bottom, uint8_t light_q7, uint8_t tint) {
    top = swarm_max(top, self->ceiling);
    bottom = swarm_min(bottom, self->floor);
    if (top < bottom)
        self->strokes[self->count++] = (swarm_stroke){(int16_t)top, (int16_t)bottom, light_q7, tint};
}

/* Half the height of a circle, `across` from its centre. */
static int32_t half_chord(int32_t radius, int32_t across) {
    return swarm_abs(across) < radius ? swarm_sqrt((uint32_t)(radius * radius - across * across)) : 0;
}

static void disc(swarm_painting *self, int32_t x, int32_t y, int32_t radius, uint8_t light_q7, uint8_t tint) {
    int32_t half = half_chord(radius, self->x - x);
    stroke(self, y - half, y + half, light_q7, tint);
}

/* A black shape, inside whose rim the strokes that follow must stay. */
static void opening(swarm_painting *self, int32_t top, int32_t bottom, int32_t upper_rim, int32_t lower_rim) {
    stroke(self, top, bottom, 0, 0);
    self->ceiling = top + upper_rim;
    self->floor = bottom - lower_rim;
}

/* `inwards` is the column's distance from the pupil, towards the nose. */
static void brow(swarm_painting *self, const int16_t *channel, int32_t y, int32_t inwards) {
    const int32_t unit = self->eye_radius;
    int32_t along = inwards * SWARM_ONE * 5 / (4 * unit);
    int32_t lift = swarm_mix(channel[SWARM_BROW_OUTER], channel[SWARM_BROW_INNER], (along + SWARM_ONE) / 2);
    /* It arches as it rises, flattens in a frown, and hangs in sorrow. */
    int32_t bow = 200 + swarm_min(channel[SWARM_BROW_OUTER], channel[SWARM_BROW_INNER]) / 8 +
                  swarm_min(channel[SWARM_BROW_OUTER] + channel[SWARM_BROW_INNER], 0) / 4 +
                  swarm_min(channel[SWARM_BROW_OUTER], 0) / 2;
    int32_t half = swarm_min(swarm_mul(unit / 4, swarm_arch(along)), unit / 10);
    y -= swarm_mul(unit, 1600 + lift * 3 / 8 + swarm_mul(bow, swarm_arch(along)));
    stroke(self, y - half, y + half, BROW, 0);
}

static void eye(swarm_painting *self, const int16_t *channel, swarm_vec centre, int32_t inwards) {
    const int32_t radius = self->eye_radius + swarm_mul(self->eye_radius / 8, swarm_max(channel[SWARM_LID_UPPER], 0));
    const int32_t line = self->eye_radius / 7;
    const int32_t round = half_chord(radius, inwards) * 9 / 8;
    if (round == 0)
        return;
    const int32_t arch = round * round / radius;
    const int32_t shut = swarm_max(-channel[SWARM_LID_UPPER], 0);
    const int32_t squint = swarm_max(channel[SWARM_LID_LOWER], 0);
    /* The lid slants down towards the nose in anger, and away from it in sorrow. */
    const int32_t scowl = (channel[SWARM_BROW_OUTER] - channel[SWARM_BROW_INNER]) / 3;
    int32_t top =
        swarm_mul(radius, 2 * shut + swarm_max(scowl, -scowl / 3) - 1000) + swarm_mul(inwards, scowl) - arch / 5;
    int32_t bottom = swarm_min(round, swarm_mul(radius, 1400 - squint) - arch / 5);
    top = swarm_min(swarm_max(top, -round), bottom);

    /* It melts into a line, which hangs as in sleep or arches as in a broad smile. */
    int32_t joy = swarm_smooth(4 * (swarm_min(2 * squint, channel[SWARM_MOUTH_CORNER]) - 600));
    int32_t closed = swarm_max(swarm_smooth(4 * (shut - 540)), joy);
    int32_t middle = swarm_mix(arch / 3, radius / 3 - arch * 5 / 8, joy);
    int32_t half = swarm_min(line + swarm_mul(swarm_abs(inwards) / 6, joy), round / 2);
    opening(self, centre.y + swarm_mix(top, middle - half, closed), centre.y + swarm_mix(bottom, middle + half, closed),
            line * 3 / 2 + swarm_mul(radius / 2, closed), line * 2 / 3);
    if (swarm_abs(inwards) > radius - line / 2)
        return;

    /* The iris fills the eye, so white shows only in a glance or a fright. */
    int32_t iris =
        swarm_mul(self->eye_radius, 1100 - swarm_max(channel[SWARM_LID_UPPER] - channel[SWARM_PUPIL], 0) / 4);
    int32_t x = centre.x + swarm_mul(radius * 5 / 8, channel[SWARM_IRIS_X]);
    int32_t y = centre.y + swarm_mul(radius / 2, channel[SWARM_IRIS_Y]);
    half = half_chord(iris, self->x - x);
    stroke(self, self->ceiling, y - half, WHITE, SWARM_TINT_WHITE);
    stroke(self, y + half, self->floor, WHITE, SWARM_TINT_WHITE);
    stroke(self, y - half, y + half, IRIS, SWARM_TINT_IRIS);
    disc(self, x, y - iris / 3, swarm_mul(iris, 860 + channel[SWARM_PUPIL] / 8), 0, 0);
    disc(self, x - iris / 4, y - iris / 4, iris / 3, WHITE, SWARM_TINT_WHITE);
    disc(self, x + iris / 3, y + iris / 3, iris / 7, WHITE, SWARM_TINT_WHITE);
}

static void mouth(swarm_painting *self) {
    const int32_t unit = self->mouth_half_width;
    const int32_t across = self->x - self->mouth.x;
    /* Each side of the pose has its say at its own corner, and they share the middle. */
    const int32_t right_q10 = swarm_clamp(SWARM_ONE / 2 + across * (SWARM_ONE * 5 / 8) / unit, 0, SWARM_ONE);
    int32_t channel[SWARM_SIDE_CHANNELS];
    for (int i = SWARM_MOUTH_CORNER; i < SWARM_SIDE_CHANNELS; i++)
        channel[i] = swarm_mix(self->pose[i], self->pose[SWARM_SIDE_CHANNELS + i], right_q10);
    const int32_t smile = channel[SWARM_MOUTH_CORNER];
    const int32_t pucker = swarm_max(channel[SWARM_PUCKER], 0);
    const int32_t jaw = swarm_max(channel[SWARM_JAW], 0);
    const int32_t width =
        swarm_mul(unit, SWARM_ONE + channel[SWARM_LIP_WIDTH] / 3 + swarm_max(smile, 0) / 3 - pucker / 2);
    const int32_t round = half_chord(width, across) * unit / swarm_max(width, 1);
    if (round == 0)
        return;
    /* An open mouth's upper lip is nearly straight, unless it is rounded or turned down. */
    int32_t open = swarm_mul(jaw, 1400 + swarm_max(smile, 0) / 2) + pucker / 3;
    int32_t bend = smile * 3 / 8 + swarm_mul(400 + swarm_min(smile, 0) / 2, SWARM_ONE - pucker);
    int32_t sag = swarm_mul(bend, swarm_max(SWARM_ONE - 2 * open, smile > 0 ? 250 : 700));
    int32_t upwards = swarm_min(pucker / 2 + swarm_max(-smile, 0) * 2 / 3, 700);
    int32_t gap = swarm_mul(round, open);
    int32_t half = swarm_min(unit / 8, round / 3);
    int32_t top = self->mouth.y + swarm_mul(round * round / unit - unit * 2 / 3, sag) - swarm_mul(gap, upwards) +
                  swarm_mul(swarm_mul(unit, open), upwards - 200);
    int32_t raised = swarm_mul(round / 4, swarm_max(channel[SWARM_LIP_RAISE], 0));
    opening(self, top - half - raised, top + gap + half, 2 * half, half);
    disc(self, self->mouth.x, self->mouth.y + swarm_mul(unit, 800 + open / 3), unit * 3 / 4, TONGUE, SWARM_TINT_CHEEKS);
}

void swarm_painting_begin(swarm_painting *self, const swarm_face_view *face, const int16_t *pose) {
    self->pose = pose;
    self->eye_radius = swarm_face_iris_radius(face);
    self->mouth = swarm_face_point(face, SWARM_MOUTH_CENTRE);
    self->mouth_half_width = swarm_face_point(face, SWARM_MOUTH_CORNER_RIGHT).x - self->mouth.x;
    /* The features slide over the flat skin as it turns, which makes it seem round. */
    swarm_vec slide = {swarm_mul(self->eye_radius / 2, pose[SWARM_HEAD_TURN]),
                       swarm_mul(self->eye_radius / 4, pose[SWARM_HEAD_NOD])};
    self->mouth = swarm_add(self->mouth, slide);
    for (int side = 0; side < 2; side++)
        self->pupils[side] = swarm_add(swarm_face_point(face, SWARM_PUPIL_LEFT + side), slide);
}

void swarm_paint_column(swarm_painting *self, int32_t x, int32_t top, int32_t bottom) {
    const int side = x > self->mouth.x;
    const int16_t *channel = &self->pose[side * SWARM_SIDE_CHANNELS];
    const swarm_vec pupil = self->pupils[side];
    const int32_t unit = self->eye_radius;
    const int32_t inwards = side == 0 ? x - pupil.x : pupil.x - x;
    self->x = x;
    self->count = 0;
    self->ceiling = top;
    self->floor = bottom;
    stroke(self, top, bottom, SKIN, 0);
    int32_t cheek_y = pupil.y + swarm_mul(unit, 1720 - channel[SWARM_CHEEK] / 2);
    int32_t half = half_chord(swarm_mul(unit, 760 + channel[SWARM_CHEEK] / 6), inwards + unit * 3 / 4) * 5 / 8;
    stroke(self, cheek_y - half, cheek_y + half, BLUSH, SWARM_TINT_CHEEKS);
    if (swarm_abs(inwards) < unit * 5 / 4) {
        brow(self, channel, pupil.y, inwards);
        eye(self, channel, pupil, inwards);
    }
    self->ceiling = top;
    self->floor = bottom;
    if (swarm_abs(x - self->mouth.x) < 2 * self->mouth_half_width)
        mouth(self);
}
