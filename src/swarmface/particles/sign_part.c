#include "sign_part.h"

#include "../base/text_source.h"
#include "../draw/light.h"

enum { PLACED_AT_ONCE = 12 * SWARM_BATCH, BOW_Q10 = 300 /* of a flight's length, to one side */ };

/* A spot on the face that a particle keeps as its own. */
static swarm_vec spot_on_face(const swarm_context *context, uint32_t random) {
    const swarm_face_view *face = &context->face;
    const int32_t cell = SWARM_CELL_PX * SWARM_PX;
    swarm_vec at;
    if (face->group_count > 0) {
        const swarm_group *group = &face->groups[(random >> 8) % face->group_count];
        at = swarm_add((swarm_vec){group->column * cell + cell / 2, group->row * cell + cell / 2},
                       swarm_spread(random, cell, cell));
    } else {
        int32_t size = context->warp.size;
        at = swarm_add(context->warp.focus, swarm_spread(random, size / 2, size / 2));
        at.x += (random & 256U) != 0 ? size / 2 : -size / 2;
    }
    return swarm_stage_point(&context->stage, at);
}

/* On a bow. All bend the same way, by different amounts, so that they cross as a stream. */
SWARM_APART swarm_vec on_the_way(const swarm_context *context, swarm_vec home, uint32_t number, int32_t away_q10) {
    uint32_t random = swarm_hash(number + 1);
    swarm_vec way = swarm_subtract(spot_on_face(context, random), home);
    int32_t along = swarm_smooth(away_q10);
    int32_t bow = swarm_mul(swarm_arch(2 * along - SWARM_ONE), swarm_mul(BOW_Q10, (int32_t)(random & 255U) * 5 - 200));
    return (swarm_vec){home.x + swarm_mul(way.x, along) - swarm_mul(way.y, bow),
                       home.y + swarm_mul(way.y, along) + swarm_mul(way.x, bow)};
}

SWARM_FOR_SPEED swarm_progress_made swarm_move_sign(swarm_context *context, swarm_part *part) {
    swarm_text_source *source = part->source;
    const swarm_stage *stage = &context->stage;
    const swarm_rect *viewport = &context->viewport;
    /* Upright axes on the screen, and the corner of the viewport that the viewer sees at the top left. */
    const swarm_vec across = swarm_stage_turn(stage, (swarm_vec){1 << (stage->subpixel_bits - 4), 0});
    const swarm_vec corner = swarm_stage_turn(stage, (swarm_vec){-1, -1});
    const swarm_vec origin =
        swarm_stage_from_frame(stage, (swarm_vec){16 * viewport->x + 8 * viewport->width * (1 + corner.x),
                                                  16 * viewport->y + 8 * viewport->height * (1 + corner.y)});
    const int32_t full_level_q4 = context->sign_level_q4;
    for (uint32_t end = part->done + PLACED_AT_ONCE; part->done < part->count && part->done < end;) {
        swarm_text_point points[SWARM_BATCH];
        uint32_t left = part->count - part->done;
        swarm_run run = swarm_cursor_take(&context->cursor, left < SWARM_BATCH ? left : SWARM_BATCH);
        source->place(source, part->done, run.count, points);
        for (uint32_t i = 0; i < run.count; i++, run.link += sizeof(swarm_particle)) {
            const swarm_text_point *point = &points[i];
            swarm_vec at = {origin.x + point->x_q4 * across.x - point->y_q4 * across.y,
                            origin.y + point->x_q4 * across.y + point->y_q4 * across.x};
            /* Dithered, since very many particles have few levels each. */
            int32_t level = (point->light_q8 * full_level_q4 + (int32_t)((part->done + i) * 0x6A09E667U >> 20)) >> 12;
            if (SWARM_RARELY(point->away_q10 > 0) && level > 0) {
                at = on_the_way(context, at, part->done + i, point->away_q10);
                level = swarm_mul(level, swarm_clamp(8 * (SWARM_ONE - point->away_q10), 0, SWARM_ONE));
            }
            bool is_on_stage = (uint32_t)at.x < stage->limit_x && (uint32_t)at.y < stage->limit_y;
            uint32_t position =
                is_on_stage ? swarm_lit(swarm_pack(at.x, at.y), (uint32_t)swarm_min(level, SWARM_LEVEL_MASK)) : 0;
            swarm_set_down(&run.first[i], position, 0, run.link, run.heads, stage->subpixel_bits);
        }
        part->done += run.count;
    }
    return part->done == part->count ? SWARM_FINISHED : SWARM_GOING;
}
