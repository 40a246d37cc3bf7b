#include "head.h"

#include <stdio.h>
#include <string.h>

#include "view.h"

enum { MIN_EYE_GAP = 12 /* px */ };

typedef struct {
    const char *name, *outside, *astray;
    short mesh[2]; /* it lies midway between these points of MediaPipe's mesh */
} landmark_facts;

#define LANDMARK(name, a, b)                                                        \
    {                                                                               \
        name, name " lies outside the picture", name " is too far from the eyes", { \
            a, b                                                                    \
        }                                                                           \
    }

static const landmark_facts landmarks[SWARM_LANDMARKS] = {
    LANDMARK("pupil-left", 33, 133),
    LANDMARK("pupil-right", 263, 362),
    LANDMARK("eye-inner-left", 133, 133),
    LANDMARK("eye-inner-right", 362, 362),
    LANDMARK("eye-outer-left", 33, 33),
    LANDMARK("eye-outer-right", 263, 263),
    LANDMARK("lid-upper-left", 159, 158),
    LANDMARK("lid-upper-right", 386, 385),
    LANDMARK("lid-lower-left", 145, 145),
    LANDMARK("lid-lower-right", 374, 374),
    LANDMARK("brow-inner-left", 107, 55),
    LANDMARK("brow-inner-right", 336, 285),
    LANDMARK("brow-outer-left", 70, 53),
    LANDMARK("brow-outer-right", 300, 283),
    LANDMARK("mouth-corner-left", 61, 61),
    LANDMARK("mouth-corner-right", 291, 291),
    LANDMARK("mouth-centre", 14, 14), /* in a grin, the teeth that show are the upper ones */
    LANDMARK("lip-upper", 37, 267),
    LANDMARK("lip-lower", 17, 17),
    LANDMARK("nose-tip", 4, 4),
    LANDMARK("chin", 152, 152),
};

const char *bake_landmark_name(swarm_landmark landmark) {
    return landmarks[landmark].name;
}

const char *const bake_style_names[BAKE_STYLES + 1] = {"relit", "natural", "drawing"};
const char *const bake_eye_style_names[BAKE_EYE_STYLES + 1] = {"own", "shiny", "round", "glowing"};
const char *const bake_mouth_style_names[BAKE_MOUTH_STYLES + 1] = {"own", "smile", "cat", "glowing"};

int bake_find_name(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return -1;
}

void bake_list_names(const char *const *names, char text[BAKE_MESSAGE_BYTES]) {
    for (int i = 0, length = 0; names[i]; i++) {
        const char *after = !names[i + 1] ? "" : names[i + 2] ? ", " : " or ";
        length += snprintf(text + length, (size_t)(BAKE_MESSAGE_BYTES - length), "%s%s", names[i], after);
    }
}

void bake_head_from_points(bake_head *head, bake_point eye, bake_point other_eye, bake_point mouth) {
    bool in_order = (other_eye.x - eye.x) * (mouth.y - eye.y) >= (other_eye.y - eye.y) * (mouth.x - eye.x);
    memset(head, 0, sizeof *head);
    head->rig.points[SWARM_PUPIL_LEFT] = in_order ? eye : other_eye;
    head->rig.points[SWARM_PUPIL_RIGHT] = in_order ? other_eye : eye;
    head->rig.points[SWARM_MOUTH_CENTRE] = mouth;
    head->placed[SWARM_PUPIL_LEFT] = head->placed[SWARM_PUPIL_RIGHT] = head->placed[SWARM_MOUTH_CENTRE] = true;
}

/* Its unit is the gap between the pupils, and its origin is midway between them. */
static bake_view eye_view(const bake_rig *rig) {
    return bake_level_view(rig, (bake_point){0, 0}, 1);
}

/* The photograph may squint or glance aside; the face at rest has its eyes open and looks ahead. */
static void rest_eyes(bake_rig *rig) {
    bake_view view = eye_view(rig);
    for (int side = 0; side < 2; side++) {
        bake_point *points = rig->points + side;
        bake_point pupil = bake_to_canvas(&view, points[SWARM_PUPIL_LEFT]);
        bake_point upper = bake_to_canvas(&view, points[SWARM_LID_UPPER_LEFT]);
        bake_point lower = bake_to_canvas(&view, points[SWARM_LID_LOWER_LEFT]);
        upper = (bake_point){pupil.x, fminf(upper.y, -0.095f)};
        lower = (bake_point){pupil.x, fmaxf(lower.y, 0.05f)};
        pupil = (bake_point){pupil.x + (side ? 0.01f : -0.01f), (upper.y + lower.y) / 2 - 0.005f};
        points[SWARM_PUPIL_LEFT] = bake_to_picture(&view, pupil);
        points[SWARM_LID_UPPER_LEFT] = bake_to_picture(&view, upper);
        points[SWARM_LID_LOWER_LEFT] = bake_to_picture(&view, lower);
    }
}

void bake_head_from_mesh(bake_head *head, const bake_vertex mesh[BAKE_MESH_POINTS]) {
    memset(head, 0, sizeof *head);
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bake_vertex a = mesh[landmarks[i].mesh[0]], b = mesh[landmarks[i].mesh[1]];
        head->rig.points[i] = bake_between((bake_point){a.x, a.y}, (bake_point){b.x, b.y}, 0.5f);
        head->placed[i] = true;
    }
    rest_eyes(&head->rig);
    head->surface_count = BAKE_MESH_POINTS;
    memcpy(head->surface, mesh, BAKE_MESH_POINTS * sizeof *mesh);
}

static bake_point moved(bake_point point, double scale_x, double scale_y, bake_point corner) {
    return (bake_point){(float)(point.x * scale_x - corner.x), (float)(point.y * scale_y - corner.y)};
}

void bake_move_head(bake_head *head, double scale_x, double scale_y, bake_point corner) {
    for (int i = 0; i < SWARM_LANDMARKS; i++)
        head->rig.points[i] = moved(head->rig.points[i], scale_x, scale_y, corner);
    for (int i = 0; i < head->outline_count; i++)
        head->outline[i] = moved(head->outline[i], scale_x, scale_y, corner);
    for (bake_vertex *vertex = head->surface; vertex < head->surface + head->surface_count; vertex++) {
        bake_point point = moved((bake_point){vertex->x, vertex->y}, scale_x, scale_y, corner);
        *vertex = (bake_vertex){point.x, point.y, (float)(vertex->z * scale_x)};
    }
    head->rig.iris_radius *= (float)scale_x;
    head->picture_size = moved(head->picture_size, scale_x, scale_y, (bake_point){0, 0});
}

const char *bake_fit_head(bake_head *head, int width, int height) {
    if (head->picture_size.x > 0) {
        double scale_x = width / (double)head->picture_size.x, scale_y = height / (double)head->picture_size.y;
        double rounding = 1 / fmin(fmin(width, height), fminf(head->picture_size.x, head->picture_size.y));
        if (fabs(scale_x / scale_y - 1) > 0.01 + rounding)
            return "the rig was made for a picture of another shape";
        bake_move_head(head, scale_x, scale_y, (bake_point){0, 0});
    }
    head->picture_size = (bake_point){(float)width, (float)height};
    return NULL;
}

/* Like every test here, false for a NaN. */
static bool within(float value, float least, float most) {
    return value >= least && value <= most;
}

static bool near_the_eyes(const bake_view *view, bake_point point) {
    point = bake_to_canvas(view, point);
    return within(point.x, -3, 3) && within(point.y, -3, 4);
}

static const char *check_inside(const bake_head *head, int width, int height) {
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        bool may_be_cropped = i == SWARM_CHIN || (i >= SWARM_BROW_INNER_LEFT && i <= SWARM_BROW_OUTER_RIGHT);
        bake_point point = head->rig.points[i];
        if (head->placed[i] && !may_be_cropped &&
            !(within(point.x, 0, (float)width) && within(point.y, 0, (float)height)))
            return landmarks[i].outside;
    }
    return NULL;
}

static const char *check_order(const bake_head *head, const bake_view *view) {
    static const struct {
        swarm_landmark first, second;
        bool across;
        const char *fault;
    } rules[] = {
        {SWARM_EYE_OUTER_LEFT, SWARM_EYE_INNER_LEFT, true, "eye-outer-left must be left of eye-inner-left"},
        {SWARM_EYE_INNER_RIGHT, SWARM_EYE_OUTER_RIGHT, true, "eye-inner-right must be left of eye-outer-right"},
        {SWARM_LID_UPPER_LEFT, SWARM_LID_LOWER_LEFT, false, "lid-upper-left must be above lid-lower-left"},
        {SWARM_LID_UPPER_RIGHT, SWARM_LID_LOWER_RIGHT, false, "lid-upper-right must be above lid-lower-right"},
        {SWARM_MOUTH_CORNER_LEFT, SWARM_MOUTH_CENTRE, true, "mouth-corner-left must be left of mouth-centre"},
        {SWARM_MOUTH_CENTRE, SWARM_MOUTH_CORNER_RIGHT, true, "mouth-centre must be left of mouth-corner-right"},
        {SWARM_MOUTH_CENTRE, SWARM_CHIN, false, "mouth-centre must be above chin"},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        bake_point first = bake_to_canvas(view, head->rig.points[rules[i].first]);
        bake_point second = bake_to_canvas(view, head->rig.points[rules[i].second]);
        float gap = rules[i].across ? second.x - first.x : second.y - first.y;
        if (head->placed[rules[i].first] && head->placed[rules[i].second] && gap < 0.02f)
            return rules[i].fault;
    }
    return NULL;
}

static const char *check_proportions(const bake_head *head) {
    bake_view view = eye_view(&head->rig);
    float eye_gap = bake_view_scale(&view);
    if (eye_gap < MIN_EYE_GAP)
        return "the eyes are less than 12 pixels apart";
    bake_point mouth = bake_to_canvas(&view, head->rig.points[SWARM_MOUTH_CENTRE]);
    if (mouth.y < -0.2f)
        return "the mouth is above the eyes, or left and right are swapped (they are the viewer's)";
    float leeway = head->style == BAKE_DRAWING ? 2 : 1; /* children put features where they please */
    if (!within(mouth.y, 0.2f / (leeway * leeway), 2.5f * leeway) || !within(mouth.x, -0.7f * leeway, 0.7f * leeway))
        return "the eyes and the mouth do not make a face: the mouth belongs below and between the eyes";
    if (head->style == BAKE_DRAWING)
        return NULL; /* it uses no other point */
    for (int i = 0; i < SWARM_LANDMARKS; i++)
        if (head->placed[i] && !near_the_eyes(&view, head->rig.points[i]))
            return landmarks[i].astray;
    if (!within(head->rig.iris_radius, 0, eye_gap / 2))
        return "iris-radius is more than half the gap between the eyes";
    for (int i = 0; i < head->surface_count; i++) {
        bake_vertex point = head->surface[i];
        if (!near_the_eyes(&view, (bake_point){point.x, point.y}) ||
            !within(point.z - head->surface[0].z, -6 * eye_gap, 6 * eye_gap))
            return "a surface point is too far from the eyes";
    }
    return check_order(head, &view);
}

const char *bake_check_head(const bake_head *head, int width, int height) {
    if (!head->placed[SWARM_PUPIL_LEFT] || !head->placed[SWARM_PUPIL_RIGHT] || !head->placed[SWARM_MOUTH_CENTRE])
        return "a rig needs at least pupil-left, pupil-right and mouth-centre";
    if (head->surface_count != 0 &&
        (head->surface_count < BAKE_SURFACE_LEAST || head->surface_count > BAKE_SURFACE_POINTS))
        return "a surface needs 32 to 512 points";
    if (head->outline_count == 1 || head->outline_count == 2)
        return "an outline needs 3 to 128 points";
    if (head->style != BAKE_DRAWING && (head->eye_style || head->mouth_style))
        return "only a drawing takes a style of eyes or mouth";
    const char *fault = check_inside(head, width, height);
    return fault ? fault : check_proportions(head);
}
