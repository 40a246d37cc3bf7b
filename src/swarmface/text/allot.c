/* Shares particles among a figure's marks. */
#include "figure.h"

enum {
    WEIGHT_BITS = 13,    /* times any number of particles, it fits in 31 bits */
    LENT_INK_Q8 = 90,    /* the share of its em that a lent picture is taken to cover */
    THINNEST_Q8 = 96,    /* strokes thinner than this share of the pen are better left grainy */
    THINNEST_PEN_Q4 = 6, /* px, as are the next */
    FINE_PEN_Q4 = 24,
    FINE_LENT_EM_Q4 = 24 * 16
};

static int32_t stroke_area(int32_t length_q4, int32_t pen_q4) {
    return length_q4 < 1 << 15 ? length_q4 * pen_q4 / 8 : length_q4 / 8 * pen_q4;
}

int32_t swarm_mark_area(const swarm_sign_mark *mark) {
    if (mark->shape == SWARM_SHAPE_RING)
        return stroke_area(mark->em_q4 * 44 / 7, mark->pen_q4);
    if (mark->shape == SWARM_SHAPE_LENT)
        return mark->em_q4 * LENT_INK_Q8 / 256 * mark->pen_q4 / 16;
    const swarm_outline *outline = &swarm_outlines[mark->shape];
    int32_t ends_q4 = outline->round_ends * mark->pen_q4 * SWARM_ROUND_END_Q8 / 256;
    return stroke_area(outline->length * mark->em_q4 / SWARM_EM + ends_q4, mark->pen_q4);
}

/* Every digit claims what an 8 needs, so that one can change without disturbing the rest. Fine strokes claim more than
 * their area, or they would have gaps. */
SWARM_APART uint32_t claim_of(swarm_sign_mark mark) {
    if (mark.shape >= swarm_ascii_shape('0') && mark.shape <= swarm_ascii_shape('9'))
        mark.shape = swarm_ascii_shape('8');
    if (mark.shape == SWARM_SHAPE_LENT)
        mark.em_q4 += FINE_LENT_EM_Q4;
    else
        mark.pen_q4 = (uint16_t)swarm_max(mark.pen_q4, FINE_PEN_Q4);
    return (uint32_t)swarm_mark_area(&mark) + 1;
}

static uint32_t claims_of(const swarm_sign_figure *figure, int32_t first, int32_t end) {
    uint32_t total = 0;
    for (int32_t i = first; i < end; i++)
        total += claim_of(figure->marks[i]);
    return total;
}

/* The marks from `first` to `end` share the particles from where the first starts up to `last_end`. */
static void share_out(swarm_sign_figure *figure, int32_t first, int32_t end, uint32_t last_end) {
    uint32_t total = claims_of(figure, first, end);
    uint32_t unit = (total >> WEIGHT_BITS) + 1;
    uint32_t start = swarm_mark_start(figure, first);
    uint32_t claimed = 0;
    for (int32_t i = first; i < end; i++) {
        claimed += claim_of(figure->marks[i]);
        figure->marks[i].end = start + (last_end - start) * (claimed / unit) / (total / unit);
    }
}

/* The ring gives up more than the letters, and dots give up less. */
static void thin(swarm_sign_figure *figure, int32_t share_q8) {
    for (int32_t i = 0; i < figure->count; i++) {
        swarm_sign_mark *mark = &figure->marks[i];
        bool is_dots =
            mark->shape < SWARM_SHAPE_RING && swarm_outlines[mark->shape].length <= 3 * SWARM_SHORTEST_SEGMENT;
        int32_t own_q8 = mark->shape == SWARM_SHAPE_RING ? share_q8 * (768 + share_q8) / 1024
                         : is_dots                       ? (256 + share_q8) / 2
                                                         : share_q8;
        if (mark->shape != SWARM_SHAPE_LENT)
            mark->pen_q4 = (uint16_t)swarm_max(mark->pen_q4 * own_q8 / 256, THINNEST_PEN_Q4);
    }
}

/* With this many, the sign is half as dense as a face that is left very small, so the two can be lit alike. */
static uint32_t even_share(const swarm_sign_figure *figure, const swarm_text_room *room) {
    int32_t height = swarm_min(figure->face.height, figure->face.width * 256 / swarm_max(room->face_aspect_q8, 1));
    uint32_t face_area =
        (uint32_t)(height * swarm_min(height * room->face_aspect_q8 / 256, figure->face.width)) * 3 / 2;
    uint32_t sign_area = claims_of(figure, 0, figure->count) / 16;
    return room->particles * (sign_area * 256 / (sign_area + face_area + 1)) / 256;
}

void swarm_allot(swarm_sign_figure *figure, const swarm_brief *brief) {
    const swarm_text_room *room = brief->room;
    uint32_t most = brief->message->is_alone ? room->particles : room->spare_particles;
    uint32_t each_q8 = (uint32_t)swarm_max(room->spacing_q4 * room->spacing_q4 * 6 / 5, 16); /* a little grain */
    uint32_t needed = claims_of(figure, 0, figure->count) * 16 / each_q8 + 1;
    /* In steps, so that one letter does not change the rest's weight. */
    uint32_t eighths = most * 8 / needed + 1;
    if (eighths < 8)
        thin(figure, swarm_max((int32_t)eighths * 32, THINNEST_Q8));
    needed = (uint32_t)swarm_max((int32_t)needed, (int32_t)even_share(figure, room));
    uint32_t had = brief->before != NULL ? brief->before->particles : 0;
    bool is_enough = had <= most && had * 5 >= needed * 4 && had * 5 <= needed * 6;
    figure->particles = brief->message->is_alone || needed > most ? most : is_enough ? had : needed;
    if (figure->count == 0)
        figure->particles = 0;
    share_out(figure, 0, figure->count, figure->particles);
    figure->area_each_q4 = (int32_t)(claims_of(figure, 0, figure->count) / (figure->particles + 1)) + 1;
}

bool swarm_is_same_shape(const swarm_sign_figure *one, int32_t index, const swarm_sign_figure *other,
                         int32_t other_index) {
    const swarm_sign_mark *mark = &one->marks[index];
    const swarm_sign_mark *other_mark = &other->marks[other_index];
    bool is_same = mark->shape == other_mark->shape && mark->bytes == other_mark->bytes;
    for (int32_t i = 0; is_same && i < mark->bytes; i++)
        is_same = one->text[mark->offset + i] == other->text[other_mark->offset + i];
    return is_same;
}

void swarm_match_figures(swarm_sign_figure *before, const swarm_sign_figure *after) {
    if (before->particles != after->particles || before->particles == 0)
        return;
    /* Each keeps at least one mark between the common start and the common end, to give or take the rest. */
    int32_t most = swarm_min(before->count, after->count) - 1;
    int32_t head = 0;
    int32_t tail = 0;
    for (; head < most && (before->count == after->count || swarm_is_same_shape(before, head, after, head)); head++)
        before->marks[head].end = after->marks[head].end;
    for (; head + tail < most && swarm_is_same_shape(before, before->count - 1 - tail, after, after->count - 1 - tail);
         tail++)
        before->marks[before->count - 1 - tail].end = after->marks[after->count - 1 - tail].end;
    share_out(before, head, before->count - tail, after->marks[after->count - 1 - tail].end);
}
