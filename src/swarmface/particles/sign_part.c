#include "sign_part.h"

#include "../base/text_source.h"
#include "../draw/light.h"

enum { BATCH = 64, PLACED_AT_ONCE = 6 * BATCH };

#define DITHER_STEP 0x6A09E667U

/* What all of a sign's particles share. */
typedef struct {
    swarm_vec origin, across; /* the corner that the viewer sees at the top left, and 1/16 px to the right of it */
    swarm_plane canvas;       /* the face at rest */
} sign_axes;

/* A spot on the canvas that a particle keeps as its own. */
SWARM_INLINE swarm_vec spot_on_face(const swarm_context *context, uint32_t random) {
    const swarm_face_view *face = &context->face;
    const int32_t cell = SWARM_CELL_PX * SWARM_PX;
    if (face->group_count == 0) {
        int32_t size = context->warp.size;
        swarm_vec at = swarm_add(context->warp.focus, swarm_spread(random, size / 2, size / 2));
        return (swarm_vec){at.x + ((random & 256U) != 0 ? size / 2 : -size / 2), at.y};
    }
    const swarm_group *group = &face->groups[((random >> 20) * face->group_count) >> 12];
    return (swarm_vec){group->column * cell + (int32_t)(random >> 6) % cell,
                       group->row * cell + (int32_t)(random >> 13) % cell};
}

/* On a bow. All bend the same way, by different amounts, so that they cross as a stream. */
SWARM_APART SWARM_FOR_SPEED uint32_t on_the_way(const swarm_context *context, const swarm_plane *canvas,
                                                uint32_t position, uint32_t own, int32_t away_q10) {
    const swarm_vec home = swarm_point_of(position);
    uint32_t random = own * (own >> 12);
    swarm_vec spot = spot_on_face(context, random);
    swarm_vec way = {canvas->origin.x - home.x + ((spot.x * canvas->x_axis_q8.x - spot.y * canvas->x_axis_q8.y) >> 8),
                     canvas->origin.y - home.y + ((spot.x * canvas->x_axis_q8.y + spot.y * canvas->x_axis_q8.x) >> 8)};
    int32_t along = (away_q10 * away_q10 / SWARM_ONE * (3 * SWARM_ONE - 2 * away_q10)) >> 10;
    int32_t bow = (swarm_mul(along, SWARM_ONE - along) * ((int32_t)(own >> 24) * 6 - 240)) >> 10;
    swarm_vec at = {home.x + ((way.x * along - way.y * bow) >> 10), home.y + ((way.y * along + way.x * bow) >> 10)};
    return (uint32_t)(at.x | at.y) > UINT16_MAX ? UINT32_MAX : swarm_pack(at.x, at.y);
}

static sign_axes axes_of(const swarm_context *context) {
    const swarm_stage *stage = &context->stage;
    const swarm_rect *viewport = &context->viewport;
    const swarm_vec corner = swarm_stage_turn(stage, (swarm_vec){-1, -1});
    return (sign_axes){
        swarm_stage_from_frame(stage, (swarm_vec){16 * viewport->x + 8 * viewport->width * (1 + corner.x),
                                                  16 * viewport->y + 8 * viewport->height * (1 + corner.y)}),
        swarm_stage_turn(stage, (swarm_vec){1 << (stage->subpixel_bits - 4), 0}),
        {.origin = swarm_stage_point(stage, (swarm_vec){0, 0}),
         .x_axis_q8 = swarm_stage_offset(stage, (swarm_vec){256, 0})}};
}

SWARM_APART SWARM_FOR_SPEED void set_down(const swarm_context *context, const sign_axes *axes,
                                          const swarm_text_point *point, const swarm_run *run, uint32_t first) {
    const uint32_t origin = swarm_pack(axes->origin.x, axes->origin.y);
    const uint32_t across = swarm_pack(axes->across.x, axes->across.y);
    const uint32_t down = swarm_pack(-axes->across.y, axes->across.x);
    const uint32_t limit_x = context->stage.limit_x << 16;
    const uint32_t limit_y = context->stage.limit_y << 16;
    const int32_t subpixel_bits = context->stage.subpixel_bits;
    const uint32_t full_level_q4 = (uint32_t)context->sign_level_q4;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    uint32_t dither = first * DITHER_STEP; /* very many particles have few levels each */
    for (swarm_particle *particle = run->first, *end = particle + run->count; particle != end;
         particle++, point++, dither += DITHER_STEP, link += sizeof *particle) {
        uint32_t level = (point->light_q8 * full_level_q4 + (dither >> 20)) >> 12;
        uint32_t position = origin + (uint32_t)point->x_q4 * across + (uint32_t)point->y_q4 * down;
        if (SWARM_RARELY(point->away_q10 > 0) && level > 0) {
            position = on_the_way(context, &axes->canvas, position, dither, point->away_q10);
            level = (level * (uint32_t)swarm_min(8 * swarm_max(SWARM_ONE - point->away_q10, 0), SWARM_ONE)) >> 10;
        }
        if (SWARM_RARELY(level == 0 || position >= limit_y || position << 16 >= limit_x))
            particle->position = 0;
        else
            swarm_enlist(particle, swarm_lit(position, level), 0, link, heads, subpixel_bits);
    }
}

swarm_progress_made swarm_move_sign(swarm_context *context, swarm_part *part) {
    swarm_text_source *source = part->source;
    const sign_axes axes = axes_of(context);
    for (uint32_t end = part->done + PLACED_AT_ONCE; part->done < part->count && part->done < end;) {
        swarm_text_point points[BATCH];
        uint32_t left = part->count - part->done;
        swarm_run run = swarm_cursor_take(&context->cursor, left < BATCH ? left : BATCH);
        source->place(source, part->done, run.count, points);
        set_down(context, &axes, points, &run, part->done);
        part->done += run.count;
    }
    return part->done == part->count ? SWARM_FINISHED : SWARM_GOING;
}
