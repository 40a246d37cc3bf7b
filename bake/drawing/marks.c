/* A mark is the patch nearest to its point that is not the colour of the face, with whatever that patch surrounds. */
#include "marks.h"

#include <stdlib.h>
#include <string.h>

static const float LINE_PX = 3.2f; /* half the width of the broadest stroke that is a line, not a patch */

typedef struct {
    const bake_figure *figure;
    bake_marks *marks;
    float skin[3]; /* the colour that the mark is drawn on */
    bake_region window, sieved, piece, spare;
    bake_plane inset; /* px inside the body */
    bake_plane depth; /* px inside the piece */
    bake_plane weight, scratch;
} search;

static bool is_drawn(const search *work, int index) {
    const bake_figure *figure = work->figure;
    if (figure->is_line_art)
        return figure->ink[index] > 0.5f;
    return figure->body[index] && bake_unlikeness(figure, index, work->skin) > 1;
}

/* The pixel of the region that is nearest to the point, or -1 if none is within reach. */
static int nearest(const bake_region region, bake_point point, float reach) {
    int best = -1;
    for (int i = 0; i < BAKE_PIXELS; i++)
        if (region[i] && bake_distance(bake_pixel_centre(i), point) < reach) {
            reach = bake_distance(bake_pixel_centre(i), point);
            best = i;
        }
    return best;
}

static float deepest_near(const search *work, bake_point point, float reach) {
    float deepest = 0;
    for (int i = 0; i < BAKE_PIXELS; i++)
        if (work->depth[i] > deepest && bake_distance(bake_pixel_centre(i), point) < reach)
            deepest = work->depth[i];
    return deepest;
}

static bool take_piece(search *work, bake_point point, float reach) {
    int start = nearest(work->sieved, point, reach);
    if (start < 0)
        return false;
    bake_piece_at(work->sieved, start, work->piece);
    bake_distance_to(work->piece, false, work->depth);
    return true;
}

/* Leaves the mark in `piece`, and returns half its thickness near the point, or 0 if there is no mark. A patch is cut
 * free of the lines that run into it, such as lashes, whiskers and a pumpkin's ribs. */
static float find_piece(search *work, bake_point point) {
    const float reach = 0.2f * work->figure->gap + 3;
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->sieved[i] = work->window[i] && is_drawn(work, i);
    bake_prune(work->sieved, -1.5f, work->scratch);
    bake_fill_holes(work->sieved, work->spare);
    if (!take_piece(work, point, reach))
        return 0;
    float thickness = deepest_near(work, bake_pixel_centre(nearest(work->piece, point, BAKE_WIDTH)), 7);
    if (thickness > LINE_PX + 1) {
        memcpy(work->spare, work->piece, sizeof work->spare);
        float cut = fminf(0.45f * thickness, LINE_PX);
        bake_grow(work->spare, -cut, work->scratch);
        bake_grow(work->spare, cut + 1.5f, work->scratch);
        for (int i = 0; i < BAKE_PIXELS; i++)
            work->sieved[i] = work->piece[i] && work->spare[i];
        take_piece(work, point, BAKE_WIDTH);
    }
    return thickness;
}

/* The first and last rows of the piece in a column. Returns false if it has none. */
static bool column_span(const bake_region piece, int x, int *top, int *bottom) {
    *top = BAKE_HEIGHT;
    *bottom = -1;
    for (int y = 0; y < BAKE_HEIGHT && x >= 0 && x < BAKE_WIDTH; y++)
        if (piece[y * BAKE_WIDTH + x]) {
            *top = y < *top ? y : *top;
            *bottom = y;
        }
    return *bottom >= 0;
}

static void measure_shape(const bake_region piece, bake_mark *mark) {
    int left = BAKE_WIDTH, right = 0, highest = BAKE_HEIGHT, lowest = 0, top, bottom;
    for (int x = 0; x < BAKE_WIDTH; x++)
        if (column_span(piece, x, &top, &bottom)) {
            left = x < left ? x : left;
            right = x;
            highest = top < highest ? top : highest;
            lowest = bottom > lowest ? bottom : lowest;
        }
    *mark = (bake_mark){.is_found = true,
                        .centre = {(float)(left + right + 1) / 2, (float)(highest + lowest + 1) / 2},
                        .half_width = (float)(right + 1 - left) / 2,
                        .half_height = (float)(lowest + 1 - highest) / 2};
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        int x = (int)(mark->centre.x + bake_column_x(column) * (mark->half_width - 0.5f));
        while (!column_span(piece, x, &top, &bottom))
            x++;
        mark->top[column] = (float)top - mark->centre.y;
        mark->bottom[column] = (float)bottom + 1 - mark->centre.y;
    }
}

/* The share of the piece between two depths that is dark. Bare paper never is. */
static float dark_share(const search *work, float from, float to, int *area) {
    int dark = 0;
    *area = 0;
    for (int i = 0; i < BAKE_PIXELS; i++)
        if (work->depth[i] > from && work->depth[i] <= to) {
            ++*area;
            dark += bake_darkness(work->figure, i) > 0.5f && work->figure->layers.alpha[i] > 0.5f;
        }
    return (float)dark / (float)(*area + 1);
}

static void measure_colour(search *work, float from, float to, bool with_dark, float rgb[3]) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float kept = work->figure->is_line_art ? work->figure->ink[i] + 0.001f
                     : with_dark               ? 1
                                               : 1.001f - bake_darkness(work->figure, i);
        work->weight[i] = work->depth[i] > from && work->depth[i] <= to ? kept : 0;
    }
    bake_median_colour(&work->figure->layers, work->weight, rgb);
}

/* A speck is no pupil. */
static float radius_of(int pupil_area, int eye_area) {
    return pupil_area * 25 > eye_area ? sqrtf((float)pupil_area / 3.1416f) : 0;
}

/* An eye is dark all over, perhaps with a glint, or it is a fill with perhaps a rim round it and a pupil in it. */
static void measure_eye(search *work, bake_mark *eye) {
    const bake_figure *figure = work->figure;
    float radius = deepest_near(work, eye->centre, BAKE_WIDTH), rim = fminf(0.3f * radius, 4.5f);
    int area, inner_area;
    float dark = dark_share(work, rim, BAKE_WIDTH, &inner_area);
    int inked_area = 0;
    for (int i = 0; i < BAKE_PIXELS; i++)
        inked_area += work->depth[i] > rim && figure->ink[i] > 0.5f;
    if (figure->is_line_art && 10 * inked_area < 7 * inner_area) {
        eye->rgb[0] = eye->rgb[1] = eye->rgb[2] = 1;
        eye->pupil_radius = radius_of(inked_area, inner_area);
        return;
    }
    eye->is_dark = dark > 0.7f;
    eye->has_glint = eye->is_dark && dark < 0.97f && radius > 5;
    eye->has_rim = !eye->is_dark && dark_share(work, 0.5f, 2.5f, &area) > 0.3f;
    measure_colour(work, rim, eye->is_dark ? BAKE_WIDTH : rim + 0.2f * radius + 1, eye->is_dark, eye->rgb);
    int pupil_area = 0;
    for (int i = 0; i < BAKE_PIXELS && !eye->is_dark; i++)
        pupil_area += work->depth[i] > rim && bake_unlikeness(figure, i, eye->rgb) > 1.3f;
    eye->pupil_radius = radius_of(pupil_area, inner_area);
}

/* Whether the piece runs on beyond the window, and so is more than the mark. */
static bool overflows(search *work) {
    int touching = 0;
    bake_distance_to(work->window, false, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        touching += work->piece[i] && work->scratch[i] <= 1;
    return (float)touching > 0.6f * work->figure->gap;
}

static void cover(search *work) {
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->marks->covered[i] |= work->piece[i];
}

/* The piece was a patch of another colour, with the mark drawn on it. */
static void look_within(search *work) {
    measure_colour(work, 2, BAKE_WIDTH, false, work->skin);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->window[i] = work->depth[i] > 2;
}

/* The white of an eye is lighter than the face or has a rim, and a panda's patch is neither. */
static bool is_eye_patch(const search *work, const bake_mark *eye) {
    return !work->figure->is_line_art && eye->pupil_radius > 0 && !eye->has_rim &&
           bake_luma_of(eye->rgb) < 0.9f * bake_luma_of(work->skin);
}

static void find_eye(search *work, int side) {
    const bake_figure *figure = work->figure;
    bake_point point = figure->eyes[side];
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float x = (at.x - point.x) / 0.65f, y = (at.y - point.y) / 0.85f, distance = bake_distance(at, point);
        work->window[i] = x * x + y * y < figure->gap * figure->gap &&
                          distance < 1.3f * bake_distance(at, figure->eyes[!side]) &&
                          distance < 1.6f * bake_distance(at, figure->mouth) && !work->marks->covered[i];
    }
    memcpy(work->skin, figure->skin, sizeof work->skin);
    for (int tries = 2; tries > 0; tries--) {
        bake_mark eye;
        float thickness = find_piece(work, point);
        if (thickness == 0)
            return;
        measure_shape(work->piece, &eye);
        measure_eye(work, &eye);
        eye.is_line = thickness < 0.4f * eye.half_width;
        if (tries == 1 || (!overflows(work) && !is_eye_patch(work, &eye))) {
            work->marks->eyes[side] = eye;
            cover(work);
            return;
        }
        look_within(work);
    }
}

/* How many pixels of the piece are joined to (x, y) along its row. They start at `*left`. */
static int run_through(const bake_region piece, int x, int y, int *left) {
    int right = x;
    for (*left = x; *left > 0 && piece[y * BAKE_WIDTH + *left - 1] && piece[y * BAKE_WIDTH + x];)
        --*left;
    while (right < BAKE_WIDTH && piece[y * BAKE_WIDTH + right])
        right++;
    return right - *left;
}

/* An animal's nose is joined to its mouth. They are parted where the piece narrows, if it widens again above. */
static void cut_off_nose(search *work) {
    int start = nearest(work->piece, work->figure->mouth, BAKE_WIDTH), x = start % BAKE_WIDTH, left;
    int neck_y = 0, neck = BAKE_WIDTH;
    for (int y = start / BAKE_WIDTH - 1; y >= 0 && work->piece[y * BAKE_WIDTH + x]; y--) {
        int width = run_through(work->piece, x, y, &left);
        neck_y = width < neck ? y : neck_y;
        neck = width < neck ? width : neck;
        if (2 * width > 3 * neck + 6 && (float)neck < 0.3f * work->figure->gap) {
            memcpy(work->sieved, work->piece, sizeof work->sieved);
            run_through(work->piece, x, neck_y, &left);
            memset(work->sieved + neck_y * BAKE_WIDTH + left, 0, (size_t)neck);
            take_piece(work, bake_pixel_centre(start), 1);
            return;
        }
    }
}

/* Keeps only the lowest stroke in each column, which parts a smile from any line up to the nose. */
static void keep_lowest_stroke(search *work, float thickness) {
    int top, bottom;
    for (int x = 0; x < BAKE_WIDTH; x++) {
        if (!column_span(work->piece, x, &top, &bottom))
            continue;
        bool is_stroke = true;
        for (int y = bottom; y >= top; y--) {
            is_stroke = is_stroke && work->piece[y * BAKE_WIDTH + x] && (float)(bottom - y) < 3.2f * thickness;
            work->piece[y * BAKE_WIDTH + x] = is_stroke;
        }
    }
    bake_distance_to(work->piece, false, work->depth);
}

/* A pale patch that reaches far above the point is a muzzle, with the mouth drawn on it. */
static bool is_muzzle(search *work) {
    const bake_figure *figure = work->figure;
    bake_mark patch;
    int area;
    measure_shape(work->piece, &patch);
    return !figure->is_line_art && dark_share(work, 0, BAKE_WIDTH, &area) < 0.35f &&
           dark_share(work, 0, 3, &area) < 0.35f &&
           deepest_near(work, figure->mouth, BAKE_WIDTH) > 0.15f * figure->gap &&
           figure->mouth.y - (patch.centre.y - patch.half_height) > 0.35f * figure->gap;
}

static void measure_mouth(search *work, float thickness, bake_mark *mouth) {
    bool is_line = thickness <= LINE_PX + 1;
    int area;
    cut_off_nose(work);
    if (is_line)
        keep_lowest_stroke(work, thickness);
    measure_shape(work->piece, mouth);
    mouth->is_line = is_line;
    mouth->is_dark = dark_share(work, 1, BAKE_WIDTH, &area) > 0.4f;
    mouth->has_rim = !mouth->is_dark && dark_share(work, 0.5f, 2.5f, &area) > 0.3f;
    measure_colour(work, is_line ? 0.5f * thickness : 2.5f, BAKE_WIDTH, mouth->is_dark, mouth->rgb);
    /* Lips that were only outlined open on darkness, not on more skin. */
    if (mouth->has_rim &&
        bake_unlikeness(work->figure, nearest(work->piece, mouth->centre, BAKE_WIDTH), work->skin) < 1)
        mouth->is_dark = true;
    mouth->is_dark = mouth->is_dark || (!is_line && bake_luma_of(mouth->rgb) < 0.25f);
}

static void find_mouth(search *work) {
    const bake_figure *figure = work->figure;
    float highest = bake_mix(fmaxf(figure->eyes[0].y, figure->eyes[1].y), figure->mouth.y, 0.3f);
    bool is_enclosed = work->inset[bake_pixel_at(bake_between(figure->eyes[0], figure->eyes[1], 0.5f))] > 8 &&
                       work->inset[bake_pixel_at(figure->mouth)] > 8;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        work->window[i] = at.y > highest && bake_distance(at, figure->mouth) < 2 * figure->gap &&
                          !work->marks->covered[i] && (!is_enclosed || work->inset[i] > 6);
    }
    memcpy(work->skin, figure->skin, sizeof work->skin);
    float thickness = find_piece(work, figure->mouth);
    if (thickness > 0 && (overflows(work) || is_muzzle(work))) {
        look_within(work);
        thickness = find_piece(work, figure->mouth);
    }
    if (thickness > 0) {
        measure_mouth(work, thickness, &work->marks->mouth);
        cover(work);
    }
}

const char *bake_find_marks(const bake_figure *figure, bake_marks *marks) {
    search *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    memset(marks, 0, sizeof *marks);
    work->figure = figure;
    work->marks = marks;
    bake_distance_to(figure->body, false, work->inset);
    find_eye(work, 0);
    find_eye(work, 1);
    find_mouth(work);
    free(work);
    return NULL;
}
