/* The rest of a rig from its three points: average proportions first, then a search of the picture for the brows, the
 * line of the lips and the chin. All of it happens on a level canvas. */
#include <stdlib.h>

#include "make_up.h"
#include "outline.h"

enum { EYE_GAP = 72, EYES_X = BAKE_WIDTH / 2, EYES_Y = 72 /* px on that canvas */ };

typedef struct {
    bake_layers layers;
    bake_plane shade; /* log2 of the green channel, in which lips are darkest */
    bake_rig rig;
    const bool *placed;
    bake_style style;
} estimate;

static void suggest(estimate *work, int landmark, float x, float y) {
    if (!work->placed[landmark])
        work->rig.points[landmark] = (bake_point){x, y};
}

static void suggest_eye(estimate *work, int side) {
    bake_point pupil = work->rig.points[SWARM_PUPIL_LEFT + side];
    float out = side ? EYE_GAP : -EYE_GAP;
    suggest(work, SWARM_EYE_INNER_LEFT + side, pupil.x - 0.24f * out, pupil.y + 0.04f * EYE_GAP);
    suggest(work, SWARM_EYE_OUTER_LEFT + side, pupil.x + 0.22f * out, pupil.y + 0.015f * EYE_GAP);
    suggest(work, SWARM_LID_UPPER_LEFT + side, pupil.x - 0.01f * out, pupil.y - 0.07f * EYE_GAP);
    suggest(work, SWARM_LID_LOWER_LEFT + side, pupil.x - 0.01f * out, pupil.y + 0.08f * EYE_GAP);
}

/* How much darker a point is than what lies `reach` px above and below it. */
static float valley(const estimate *work, float x, float y, float reach) {
    float above = bake_sample(work->shade, x, y - reach), below = bake_sample(work->shade, x, y + reach);
    return 0.6f * fminf(above, below) + 0.2f * (above + below) - bake_sample(work->shade, x, y);
}

static float brow_score(const estimate *work, bake_point inner, bake_point outer) {
    float score = 0;
    for (int i = 0; i <= 12; i++) {
        float t = (float)i / 12;
        bake_point at = bake_between(inner, outer, t);
        score += valley(work, at.x, at.y - 4 * BAKE_BROW_ARCH * EYE_GAP * t * (1 - t), 6) / 13;
    }
    return score;
}

static void suggest_brow(estimate *work, int side) {
    bake_point pupil = work->rig.points[SWARM_PUPIL_LEFT + side];
    float out = side ? EYE_GAP : -EYE_GAP, best = -1e9f;
    for (int height = 13; height <= 30; height++)
        for (int slope = -5; slope <= 5; slope++) {
            bake_point inner = {pupil.x - 0.28f * out, pupil.y - (float)height};
            bake_point outer = {pupil.x + 0.35f * out, inner.y + 1 + (float)slope};
            float unusual = (float)((height - 17) * (height - 17) + 2 * slope * slope);
            float score = brow_score(work, inner, outer) - 0.001f * unusual;
            if (score > best) {
                best = score;
                suggest(work, SWARM_BROW_INNER_LEFT + side, inner.x, inner.y);
                suggest(work, SWARM_BROW_OUTER_LEFT + side, outer.x, outer.y);
            }
        }
}

/* The darkness along a parabola from the mouth's centre to a corner, less that of the cheek beyond it. */
static float lip_score(const estimate *work, bake_point centre, bake_point corner) {
    float line = 0, end = 0, out = corner.x > centre.x ? 1 : -1;
    for (int i = 1; i <= 16; i++) {
        float t = (float)i / 16;
        line += valley(work, bake_mix(centre.x, corner.x, t), bake_mix(centre.y, corner.y, t * t), 4) / 16;
    }
    for (int i = 0; i < 3; i++)
        end += bake_sample(work->shade, corner.x + out * (float)(3 + 2 * i), corner.y) -
               bake_sample(work->shade, corner.x - out * (float)(1 + i), corner.y);
    return line + end / 6;
}

/* Both corners at once, since a mouth is nearly symmetrical; each may then stray a little from its mirror image. */
static void suggest_corners(estimate *work) {
    bake_point centre = work->rig.points[SWARM_MOUTH_CENTRE];
    float best = -1e9f;
    for (int width = 22; width <= 42; width++)
        for (int lift = -6; lift <= 16; lift++) {
            bake_point corners[2];
            float scores[2] = {-1e9f, -1e9f};
            for (int tried = 0; tried < 30; tried++) {
                int side = tried % 2, wider = tried / 2 % 5 - 2, higher = tried / 10 - 1;
                bake_point corner = {centre.x + (float)((side ? 1 : -1) * (width + wider)),
                                     centre.y - (float)(lift + higher)};
                float score = lip_score(work, centre, corner) - 0.005f * (float)(wider * wider + higher * higher);
                if (score > scores[side]) {
                    scores[side] = score;
                    corners[side] = corner;
                }
            }
            float narrow = 29 + 0.6f * (float)lift - (float)width; /* a smile widens the mouth */
            float score = scores[0] + scores[1] - 0.003f * narrow * narrow - 0.0005f * (float)(lift * lift);
            for (int side = 0; side < 2 && score > best; side++)
                suggest(work, SWARM_MOUTH_CORNER_LEFT + side, corners[side].x, corners[side].y);
            best = fmaxf(best, score);
        }
}

static float middle_valley(const estimate *work, bake_point centre, float drop, float reach) {
    float sum = 0;
    for (int x = -12; x <= 12; x += 3)
        sum += valley(work, centre.x + (float)x, centre.y + drop, reach);
    return sum / 9;
}

/* Green over red, along a short level line. */
static float paleness(const estimate *work, float centre_x, float y) {
    float red = 0.3f, green = 0.3f;
    for (int x = -9; x <= 9; x += 3) {
        red += bake_sample(work->layers.rgb[0], centre_x + (float)x, y);
        green += bake_sample(work->layers.rgb[1], centre_x + (float)x, y);
    }
    return green / red;
}

/* Teeth are lighter than the lips above and below them and, unlike a shining lip, less red than the cheeks. */
static bool shows_teeth(const estimate *work, bake_point mouth) {
    float cheeks_y = bake_mix(EYES_Y, mouth.y, 0.5f);
    float cheeks =
        (paleness(work, EYES_X - 0.5f * EYE_GAP, cheeks_y) + paleness(work, EYES_X + 0.5f * EYE_GAP, cheeks_y)) / 2;
    for (int drop = -4; drop <= 1; drop++)
        if (middle_valley(work, mouth, (float)drop, 7) < -0.25f &&
            paleness(work, mouth.x, mouth.y + (float)drop) > 1.02f * cheeks)
            return true;
    return false;
}

/* A picked point is rarely on the very line where the lips meet. If it is on a band of teeth, between darker lips,
 * the line to open is the one under them. */
static void settle_on_lip_line(estimate *work) {
    bake_point *centre = &work->rig.points[SWARM_MOUTH_CENTRE], picked = *centre;
    bool grins = shows_teeth(work, picked);
    float best = 0;
    for (int drop = grins ? 1 : -5; drop <= (grins ? 11 : 7); drop++) {
        int unusual = grins ? drop - 5 : drop;
        float score = middle_valley(work, picked, (float)drop, 3) - 0.003f * (float)(unusual * unusual);
        if (score > best || (grins && drop == 1)) {
            best = score;
            centre->y = picked.y + (float)drop;
        }
    }
}

static void suggest_lower_face(estimate *work) {
    const bake_point *at = work->rig.points;
    if (!work->placed[SWARM_MOUTH_CORNER_LEFT] && !work->placed[SWARM_MOUTH_CORNER_RIGHT])
        settle_on_lip_line(work);
    suggest_corners(work);
    bake_point mouth = at[SWARM_MOUTH_CENTRE];
    float corners_y = (at[SWARM_MOUTH_CORNER_LEFT].y + at[SWARM_MOUTH_CORNER_RIGHT].y) / 2;
    float lip_y = fminf(mouth.y, bake_mix(corners_y, mouth.y, 0.2f)) - 0.1f * EYE_GAP, aside = mouth.x - EYES_X;
    suggest(work, SWARM_LIP_UPPER, mouth.x, lip_y);
    suggest(work, SWARM_LIP_LOWER, mouth.x, mouth.y + 0.155f * EYE_GAP);
    suggest(work, SWARM_NOSE_TIP, EYES_X + 1.6f * aside, bake_mix(EYES_Y, fmaxf(lip_y, EYES_Y), 0.56f));
    suggest(work, SWARM_CHIN, mouth.x, mouth.y + fminf(0.69f * EYE_GAP, 0.75f * (mouth.y - EYES_Y)));

    bake_outline outline;
    bake_trace_outline(&work->layers, &work->rig, &outline);
    float traced_y = outline.centre.y + outline.radii[BAKE_RAYS / 2];
    suggest(work, SWARM_CHIN, mouth.x, fmaxf(bake_mix(at[SWARM_CHIN].y, traced_y, 0.5f), mouth.y + 8));
}

/* The nearest of the colours that eyes have, since a cast or a flash would turn a measured brown into red. It is
 * judged by the lower half of each iris, which the lids and the glint leave alone. */
static uint32_t iris_colour(const estimate *work) {
    enum {
        DARK_BROWN = 0x74482A,
        BROWN = 0x96602C,
        HAZEL = 0x988040,
        GREEN = 0x6C9468,
        GREY = 0x8494A0,
        BLUE = 0x5C8CC0
    };
    static const bake_point spots[] = {{-0.5f, 0.15f}, {-0.3f, 0.4f}, {0, 0.45f}, {0.3f, 0.4f}, {0.5f, 0.15f}};
    float sums[3] = {0.2f, 0.1f, 0.05f};
    int dark_spots = 0;
    for (int i = 0; i < 10; i++) {
        bake_point pupil = work->rig.points[SWARM_PUPIL_LEFT + i % 2], spot = spots[i / 2];
        dark_spots += bake_sample(work->layers.rgb[1], pupil.x + spot.x * work->rig.iris_radius,
                                  pupil.y + spot.y * work->rig.iris_radius) < 0.16f;
        for (int channel = 0; channel < 3; channel++)
            sums[channel] += bake_sample(work->layers.rgb[channel], pupil.x + spot.x * work->rig.iris_radius,
                                         pupil.y + spot.y * work->rig.iris_radius);
    }
    float green = sums[1] / sums[0], blue = sums[2] / sums[0];
    if (work->style == BAKE_NATURAL && dark_spots >= 5) /* what is light in such an eye is a reflection */
        return DARK_BROWN;
    if (green < 0.8f || sums[1] < 1.8f)
        return BROWN;
    if (blue < 0.9f * green)
        return green < 0.95f ? HAZEL : GREEN;
    return blue > 1.05f ? BLUE : GREY;
}

static void estimate_rig(estimate *work) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->shade[i] = bake_log2(work->layers.rgb[1][i] + 0.06f);
    bake_blur(work->shade, 0.9f);
    for (int side = 0; side < 2; side++) {
        suggest_eye(work, side);
        suggest_brow(work, side);
    }
    suggest_lower_face(work);
    if (work->rig.iris_radius <= 0)
        work->rig.iris_radius = 0.105f * EYE_GAP;
    if (!work->rig.iris_colour)
        work->rig.iris_colour = iris_colour(work);
}

const char *bake_complete_head(const bake_picture *picture, bake_head *head) {
    const char *fault = bake_check_head(head, picture->width, picture->height);
    if (fault)
        return fault;
    estimate *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    bake_view view = bake_level_view(&head->rig, (bake_point){EYES_X, EYES_Y}, EYE_GAP);
    bake_resample(picture, &view, true, &work->layers);
    work->rig = bake_rig_on_canvas(&view, &head->rig);
    work->placed = head->placed;
    work->style = head->style;
    estimate_rig(work);

    if (!head->placed[SWARM_MOUTH_CORNER_LEFT] && !head->placed[SWARM_MOUTH_CORNER_RIGHT])
        head->placed[SWARM_MOUTH_CENTRE] = false; /* it has settled on the lip line */
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bake_point point = bake_to_picture(&view, work->rig.points[i]);
        if (i != SWARM_CHIN)
            point = (bake_point){bake_clamp(point.x, 0, (float)picture->width),
                                 bake_clamp(point.y, 0, (float)picture->height)};
        if (!head->placed[i])
            head->rig.points[i] = point;
        head->placed[i] = true;
    }
    if (head->rig.iris_radius <= 0)
        head->rig.iris_radius = work->rig.iris_radius * bake_view_scale(&view);
    head->rig.iris_colour = work->rig.iris_colour;
    free(work);
    return NULL;
}
