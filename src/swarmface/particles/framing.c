#include "framing.h"

#include "../draw/splat.h"

enum { GLIDE_MS = 600, LEAST_SCALE_Q4 = 32, SMALL_Q8 = 154 /* a scale at which margins cannot be afforded */ };

/* A soft splat spans the gap between neighbours. When particles are few it stops short, as sparks beat blobs. */
static int32_t splat_px_for(swarm_style style, int32_t scale_q8, uint32_t made_for, uint32_t particles, bool is_woven) {
    if (style == SWARM_STYLE_CLASSIC)
        return 1 + 2 * swarm_clamp((scale_q8 + 100) >> 8, 1, (SWARM_MAX_SPLAT_PX - 1) / 2);
    int32_t spacing_q8 = swarm_sqrt((made_for << 16) / particles);
    /* The gaps in a lattice line up as a mesh, so they must be closed sooner, as far as that is cheap. */
    int32_t woven_q8 = is_woven ? swarm_min(scale_q8 * swarm_max(spacing_q8, 160) / 222, 599) : 0;
    if (spacing_q8 > 256)
        spacing_q8 = 256 + (spacing_q8 - 256) / 8;
    /* Each size costs more than the one before, so each serves for as long as it looks well. */
    int32_t gap_q8 = swarm_max((scale_q8 * spacing_q8) >> 8, woven_q8);
    if (gap_q8 < 600)
        return 2 + (gap_q8 >= 350) + (gap_q8 >= 450);
    return swarm_min((gap_q8 * 5 / 2 + 96) >> 8, SWARM_MAX_SPLAT_PX);
}

/* A sign cannot be made of sparks: however few its particles are, they must fill its strokes, which cover about a tenth
 * of the screen's square. */
static int32_t sign_splat_px(const swarm_framing *framing, int32_t side_px, uint32_t particles) {
    int32_t usual_px =
        splat_px_for(framing->style, side_px * 192 / SWARM_CANVAS_HEIGHT, SWARM_USUAL_PARTICLES, particles, false);
    int32_t spacing_q4 = swarm_sqrt((uint32_t)(side_px * side_px) * 42 / particles);
    return swarm_max(usual_px, framing->style == SWARM_STYLE_CLASSIC ? 0 : swarm_min((spacing_q4 - 4) / 8, 4));
}

void swarm_framing_start(swarm_framing *framing, swarm_stage *stage, const swarm_config *config, uint32_t particles) {
    int32_t longest_q8 = swarm_max(config->width, config->height) * 256 / SWARM_CANVAS_HEIGHT;
    int32_t shortest_q8 = swarm_min(config->width, config->height) * 256 / SWARM_CANVAS_HEIGHT;
    /* Enough for any face but a very thin one that runs the length of the frame. */
    int32_t scale_q8 = swarm_min(longest_q8, shortest_q8 * 5 / 4);
    *framing = (swarm_framing){.frame = {config->width, config->height},
                               .is_round = config->round,
                               .style = config->style,
                               .widest_splat_px =
                                   splat_px_for(config->style, scale_q8, SWARM_USUAL_PARTICLES, particles, true)};
    framing->widest_splat_px = swarm_max(framing->widest_splat_px,
                                         sign_splat_px(framing, swarm_min(config->width, config->height), particles));
    *stage = (swarm_stage){.subpixel_bits = swarm_subpixel_bits_for(config->width, config->height),
                           .quarter_turns = config->rotation / 90,
                           .is_one_bit = config->format == SWARM_MONO1};
}

int32_t swarm_framing_spacing_q4(const swarm_framing *framing, const swarm_rect *viewport, uint32_t particles) {
    return 5 + 8 * sign_splat_px(framing, swarm_min(viewport->width, viewport->height), particles);
}

static swarm_vec middle_q4(const swarm_rect *box) {
    return (swarm_vec){16 * box->x + 8 * box->width, 16 * box->y + 8 * box->height};
}

static int32_t scale_to_fit(const swarm_framing *framing, const swarm_stage *stage, const swarm_rect *box,
                            const swarm_face_view *face) {
    const int32_t bits = stage->subpixel_bits + 4;
    int32_t across = stage->quarter_turns % 2 == 0 ? box->width : box->height;
    int32_t down = stage->quarter_turns % 2 == 0 ? box->height : box->width;
    int32_t scale_q4 = swarm_min((across << bits) / face->fit_width, (down << bits) / face->fit_height);
    const swarm_body_record *body = face->body;
    if (body != NULL && body->close_width_2px != 0 && swarm_stage_scale_q8(stage, scale_q4) < SMALL_Q8)
        scale_q4 = swarm_min((across << bits) / (2 * body->close_width_2px), (down << bits) / body->close_height_px);
    if (framing->is_round) {
        swarm_vec off_centre = swarm_subtract(middle_q4(box), (swarm_vec){8 * framing->frame.x, 8 * framing->frame.y});
        int32_t room_q4 = 8 * swarm_min(framing->frame.x, framing->frame.y) - swarm_length(off_centre);
        scale_q4 = swarm_min(scale_q4, (swarm_max(room_q4, 0) << stage->subpixel_bits) / face->reach_px);
    }
    return swarm_max(scale_q4, LEAST_SCALE_Q4);
}

static uint32_t time_left(uint32_t left_ms, uint32_t step_ms) {
    return step_ms < left_ms ? left_ms - step_ms : 0;
}

static void glide(swarm_framing *framing, const int32_t *wanted, bool is_first, uint32_t step_ms) {
    bool is_new = false;
    for (int i = 0; i < SWARM_GLIDES; i++)
        is_new = is_new || wanted[i] != framing->to[i];
    framing->glide_left_ms = is_first ? 0 : time_left(is_new ? GLIDE_MS : framing->glide_left_ms, step_ms);
    /* It sets off at once and settles gently, so that a box that is moved in every frame is still followed. */
    int32_t left = swarm_progress(framing->glide_left_ms, GLIDE_MS);
    left = swarm_mix(swarm_mul(left, left), swarm_smooth(left), SWARM_ONE / 2);
    for (int i = 0; i < SWARM_GLIDES; i++) {
        if (is_new)
            framing->from[i] = framing->now[i];
        framing->to[i] = wanted[i];
        framing->now[i] = swarm_mix(framing->to[i], framing->from[i], left);
    }
}

static swarm_rect area_for(swarm_framing *framing, const swarm_rect *area, const swarm_rect *wanted, uint32_t step_ms) {
    if (area->width > 0 && !swarm_rects_are_equal(wanted, &framing->stage))
        framing->stage_left_ms = GLIDE_MS;
    framing->stage = *wanted;
    framing->stage_left_ms = time_left(framing->stage_left_ms, step_ms);
    return framing->stage_left_ms > 0 ? swarm_rect_join(area, wanted) : *wanted;
}

bool swarm_framing_advance(swarm_framing *framing, swarm_stage *stage, const swarm_boxes *layout,
                           const swarm_face_view *face, uint32_t particles, uint32_t step_ms) {
    const bool is_first = stage->area.width == 0;
    const int32_t whole_q4 = scale_to_fit(framing, stage, &layout->stage, face);
    const swarm_rect *box = layout->face.width > 0 ? &layout->face : &layout->stage;
    const int32_t wanted[SWARM_GLIDES] = {[SWARM_GLIDE_X] = middle_q4(box).x,
                                          [SWARM_GLIDE_Y] = middle_q4(box).y,
                                          [SWARM_GLIDE_SCALE] = scale_to_fit(framing, stage, box, face),
                                          [SWARM_GLIDE_PRESENCE] = layout->face.width > 0 ? SWARM_ONE : 0};
    glide(framing, wanted, is_first, step_ms);

    /* One size of splat serves a small face and the large sign beside it. */
    int32_t scale_q8 = swarm_stage_scale_q8(stage, (whole_q4 + wanted[SWARM_GLIDE_SCALE]) / 2);
    int32_t splat_px = splat_px_for(framing->style, scale_q8, face->particles, particles, face->oval != NULL);
    if (layout->has_sign)
        splat_px = swarm_max(splat_px,
                             sign_splat_px(framing, swarm_min(layout->stage.width, layout->stage.height), particles));
    splat_px = swarm_min(splat_px, framing->widest_splat_px);
    if (splat_px == 3 && framing->style == SWARM_STYLE_SOFT && stage->subpixel_bits != SWARM_USUAL_SUBPIXEL_BITS)
        splat_px = 4; /* 3x3 is drawn only with the usual subpixels */
    swarm_rect area = area_for(framing, &stage->area, &layout->stage, step_ms);
    bool has_changed = splat_px != stage->splat_px || !swarm_rects_are_equal(&area, &stage->area);

    stage->area = area;
    stage->splat_px = splat_px;
    stage->limit_x = (uint32_t)(area.width - splat_px + 1) << stage->subpixel_bits;
    stage->limit_y = (uint32_t)(area.height - splat_px + 1) << stage->subpixel_bits;
    stage->whole = (swarm_placement){{(int32_t)stage->limit_x / 2, (int32_t)stage->limit_y / 2}, whole_q4};
    stage->face = (swarm_placement){
        swarm_stage_from_frame(stage, (swarm_vec){framing->now[SWARM_GLIDE_X], framing->now[SWARM_GLIDE_Y]}),
        framing->now[SWARM_GLIDE_SCALE]};
    if (framing->is_round) {
        stage->glass_centre = swarm_stage_from_frame(stage, (swarm_vec){8 * framing->frame.x, 8 * framing->frame.y});
        stage->glass_radius = (swarm_min(framing->frame.x, framing->frame.y) - splat_px) << (stage->subpixel_bits - 1);
    }
    return has_changed;
}
