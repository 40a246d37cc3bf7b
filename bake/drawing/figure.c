#include "figure.h"

#include <stdlib.h>

#include "../paper.h"
#include "page.h"

static const float FILL = 0.9f; /* of the canvas, which leaves the character room to bounce */
static const float LEAST_EYE_GAP = 18, CROPPED_EYE_GAP = 44, WIDEST_EYE_GAP = 125; /* px on the canvas */
static const float MOST_TILT = 0.36f; /* the slope of the eyes up to which they were drawn uneven, not turned */

typedef enum { ON_CLEAR, ON_COLOUR, ON_PAGE } ground;

typedef struct {
    const bake_picture *picture;
    const bake_rig *rig;
    ground ground;
    float colour[3]; /* of a flat background */
    bake_page page;
    bake_view whole_view;
    bake_region wanted; /* in that view: the drawing, less specks and table */
    bake_region spare;
    bake_plane weight, scratch;
} finding;

float bake_unlikeness(const bake_figure *figure, int index, const float rgb[3]) {
    const float damping = 0.15f; /* a dark colour's hue is mostly noise */
    float value = bake_value(&figure->layers, index) + damping, other = fmaxf(rgb[0], fmaxf(rgb[1], rgb[2])) + damping;
    float hue = 0, light = fmaxf(value / other, other / value) - 1;
    for (int channel = 0; channel < 3; channel++)
        hue = fmaxf(hue,
                    fabsf((figure->layers.rgb[channel][index] + damping) / value - (rgb[channel] + damping) / other));
    return figure->is_photographed ? fmaxf(hue / 0.26f, light / 0.6f) : fmaxf(hue / 0.18f, light / 0.3f);
}

/* The screen's range is short, so dark colours are lifted. Crayon lets the paper through, so it is deepened. */
void bake_show_colour(const bake_figure *figure, const float rgb[3], uint8_t shown[3]) {
    float most = fmaxf(rgb[0], fmaxf(rgb[1], rgb[2])), least = fminf(rgb[0], fminf(rgb[1], rgb[2]));
    float level = figure->is_line_art ? 1 : fminf((figure->is_photographed ? 0.45f : 0.35f) + 0.75f * most, 1);
    float paper = figure->is_photographed ? 0.45f * least * bake_ramp(0.05f, 0.2f, most - least) : 0;
    for (int channel = 0; channel < 3; channel++)
        shown[channel] = bake_byte(level * (rgb[channel] - paper + 0.04f) / (most - paper + 0.04f));
}

/* A background is flat if most of the border is the very same colour, which no photograph's is. */
static ground find_ground(finding *work) {
    bake_paper paper;
    if (bake_is_cut_out(work->picture))
        return ON_CLEAR;
    return bake_find_paper(work->picture, &paper) && bake_paper_is_flat(&paper, work->colour) ? ON_COLOUR : ON_PAGE;
}

/* Turns the picture by as many quarters as bring the eyes level. Eyes that are level in none are levelled outright. */
static bake_point upright_direction(const bake_rig *rig) {
    bake_point step = bake_level_view(rig, (bake_point){0, 0}, 1).step;
    if (fabsf(step.y) < MOST_TILT * fabsf(step.x))
        step.y = 0;
    else if (fabsf(step.x) < MOST_TILT * fabsf(step.y))
        step.x = 0;
    float length = bake_distance(step, (bake_point){0, 0});
    return (bake_point){step.x / length, step.y / length};
}

static bake_view view_about(bake_point centre, bake_point direction, float scale) {
    bake_view view = {centre, {direction.x * scale, direction.y * scale}};
    view.origin = bake_to_picture(&view, (bake_point){-BAKE_WIDTH / 2.0f, -BAKE_HEIGHT / 2.0f});
    return view;
}

static bake_view whole_view(const finding *work) {
    bake_point way = upright_direction(work->rig), size = {(float)work->picture->width, (float)work->picture->height};
    float across = fabsf(way.x) * size.x + fabsf(way.y) * size.y, down = fabsf(way.y) * size.x + fabsf(way.x) * size.y;
    return view_about((bake_point){size.x / 2, size.y / 2}, way, fmaxf(across / BAKE_WIDTH, down / BAKE_HEIGHT));
}

static void look(const finding *work, bake_view view, bake_figure *figure) {
    figure->view = view;
    bake_resample(work->picture, &view, false, &figure->layers);
    for (int side = 0; side < 2; side++)
        figure->eyes[side] = bake_to_canvas(&view, work->rig->points[SWARM_PUPIL_LEFT + side]);
    figure->mouth = bake_to_canvas(&view, work->rig->points[SWARM_MOUTH_CENTRE]);
    figure->gap = bake_distance(figure->eyes[0], figure->eyes[1]);
}

static float ink_on_flat_ground(const finding *work, const bake_layers *layers, int index) {
    float most = work->ground == ON_CLEAR ? 1 : 0;
    for (int channel = 0; channel < 3 && work->ground == ON_COLOUR; channel++)
        most = fmaxf(most, fabsf(layers->rgb[channel][index] - work->colour[channel]) - 0.03f);
    return most * layers->alpha[index];
}

static void find_ink(finding *work, bake_figure *figure) {
    if (work->ground == ON_PAGE)
        bake_lift_ink(&work->page, figure);
    for (int i = 0; i < BAKE_PIXELS && work->ground != ON_PAGE; i++)
        figure->ink[i] = ink_on_flat_ground(work, &figure->layers, i);
}

/* Brings the strong ink to 1, be it pencil or paint. Returns false if there is none. */
static bool strengthen(finding *work, bake_figure *figure) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = figure->ink[i] * figure->ink[i];
    float strong = bake_quantile(figure->ink, work->weight, 0.5f, 0, 1);
    strong = fminf(strong, work->ground == ON_CLEAR ? 1 : 0.5f);
    for (int i = 0; i < BAKE_PIXELS && strong > 0.02f; i++)
        figure->ink[i] = bake_ramp(0.04f * strong, 0.75f * strong, figure->ink[i]);
    return strong > 0.02f;
}

/* The whole drawing if its face is then large enough to act, and otherwise as much as lies round the face. */
static bake_view close_view(finding *work, bake_figure *figure) {
    bake_point face = bake_between(bake_between(figure->eyes[0], figure->eyes[1], 0.5f), figure->mouth, 0.4f);
    bake_point least = face, most = face;
    bake_blur(figure->ink, 1.5f);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        work->wanted[i] = figure->ink[i] > 0.17f;
        if (work->wanted[i]) {
            least = (bake_point){fminf(least.x, at.x), fminf(least.y, at.y)};
            most = (bake_point){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
        }
    }
    bake_grow(work->wanted, 12, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->wanted[i] = work->wanted[i] && !work->page.table[i];
    float span = fmaxf((most.x - least.x) / BAKE_WIDTH, (most.y - least.y) / BAKE_HEIGHT) / FILL;
    span =
        span > figure->gap / LEAST_EYE_GAP ? figure->gap / CROPPED_EYE_GAP : fmaxf(span, figure->gap / WIDEST_EYE_GAP);
    bake_point centre = bake_between(least, most, 0.5f);
    float across = fmaxf(most.x - least.x - FILL * span * BAKE_WIDTH, 0) / 2;
    float down = fmaxf(most.y - least.y - FILL * span * BAKE_HEIGHT, 0) / 2;
    centre = (bake_point){bake_clamp(face.x, centre.x - across, centre.x + across),
                          bake_clamp(face.y, centre.y - down, centre.y + down)};
    return view_about(bake_to_picture(&figure->view, centre), upright_direction(work->rig),
                      bake_view_scale(&figure->view) * span);
}

static void keep_wanted(const finding *work, bake_figure *figure) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point before = bake_to_canvas(&work->whole_view, bake_to_picture(&figure->view, bake_pixel_centre(i)));
        figure->ink[i] = work->wanted[bake_pixel_at(before)] ? figure->ink[i] : 0;
    }
}

/* The face's colour is judged round the eyes, on the brow and on the cheeks. */
static void find_skin(finding *work, bake_figure *figure) {
    bake_point middle = bake_between(figure->eyes[0], figure->eyes[1], 0.5f);
    middle = bake_between(middle, figure->mouth, 0.25f);
    float inked = 0, total = 0;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float clear = fminf(fminf(bake_distance(at, figure->eyes[0]), bake_distance(at, figure->eyes[1])),
                            bake_distance(at, figure->mouth));
        work->weight[i] =
            bake_ramp(0.9f, 0.6f, bake_distance(at, middle) / figure->gap) * bake_ramp(0.2f, 0.4f, clear / figure->gap);
        total += work->weight[i];
        work->weight[i] *= figure->ink[i];
        inked += work->weight[i];
    }
    figure->is_line_art = inked < 0.45f * total;
    bake_median_colour(&figure->layers, work->weight, figure->skin);
}

static void find_body(finding *work, bake_figure *figure) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        figure->body[i] = figure->ink[i] > 0.45f;
    if (figure->is_photographed)
        bake_prune(figure->body, -2.5f, work->scratch);
    bake_fill_holes(figure->body, work->spare);
}

static const char *find(finding *work, bake_figure *figure) {
    work->ground = find_ground(work);
    work->whole_view = whole_view(work);
    figure->is_photographed = work->ground == ON_PAGE;
    look(work, work->whole_view, figure);
    if (figure->is_photographed)
        bake_judge_page(&figure->layers, &work->page);
    find_ink(work, figure);
    if (figure->is_photographed)
        bake_clear_table(&work->page, figure);
    if (!strengthen(work, figure))
        return BAKE_BLANK_FACE;
    look(work, close_view(work, figure), figure);
    find_ink(work, figure);
    keep_wanted(work, figure);
    if (!strengthen(work, figure))
        return BAKE_BLANK_FACE;
    find_skin(work, figure);
    find_body(work, figure);
    return NULL;
}

const char *bake_find_figure(const bake_picture *picture, const bake_rig *rig, bake_figure *figure) {
    finding *work = calloc(1, sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    work->picture = picture;
    work->rig = rig;
    const char *fault = find(work, figure);
    free(work);
    return fault;
}
