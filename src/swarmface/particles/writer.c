#include "writer.h"

/* A feature has no cells of its own, so its particles make for spots about its centre, in the order of its columns. */
static void pull_feature(swarm_context *context, uint32_t count, swarm_vec centre) {
    const int32_t spots = context->face.oval != NULL ? 64 : 16;
    const int32_t gap = context->warp.size / 32;
    for (int32_t spot = 0; spot < spots; spot++) {
        swarm_vec at = {centre.x + (spot - spots / 2) * gap * context->scene.wind,
                        centre.y + (spot * 5 % 8 - 4) * spots * gap / 12};
        uint32_t share = count / (uint32_t)(spots - spot);
        swarm_move_flying(context, share, 0, &at);
        count -= share;
    }
}

bool swarm_writer_begin(swarm_writer *writer, swarm_context *context, swarm_part *part, swarm_vec centre) {
    swarm_wave wave;
    swarm_wave_along(&wave, &context->scene, centre.y - context->warp.focus.y);
    part->centre = centre;
    part->hold = swarm_wave_hold_at(&wave, centre.x - context->warp.focus.x);
    uint32_t count = part->count;
    if (part->hold.grip == 0) {
        pull_feature(context, count, centre);
        count = 0;
    }
    writer->context = context;
    writer->grip = part->hold.grip;
    writer->loose = (count * (uint32_t)part->hold.loose_q10) >> 10;
    writer->room = count - writer->loose;
    writer->waiting = 0;
    return writer->room > 0;
}

void swarm_writer_flush(swarm_writer *writer) {
    uint32_t count = writer->waiting < writer->room ? writer->waiting : writer->room;
    for (uint32_t done = 0; done < count;) {
        swarm_run run = swarm_cursor_take(&writer->context->cursor, count - done);
        swarm_land(&writer->context->stage, &run, writer->marks + done, writer->grip);
        done += run.count;
    }
    writer->room -= count;
    writer->waiting = 0;
}

SWARM_HOT void swarm_writer_mark(swarm_writer *writer, const swarm_plane *plane, swarm_vec at, int32_t level,
                                 uint32_t tint) {
    swarm_writer_put(writer, &writer->context->stage, swarm_on_plane(plane, at),
                     (uint32_t)swarm_min(swarm_max(level, 0), SWARM_LEVEL_MASK), tint);
}

swarm_progress_made swarm_writer_end(swarm_writer *writer) {
    swarm_writer_flush(writer);
    /* A spare particle is in no list, so it needs putting out only before it would fly. */
    const swarm_scene *scene = &writer->context->scene;
    bool may_fly = scene->motion != SWARM_HELD && scene->motion_ms <= SWARM_LONGEST_STEP_MS;
    while (writer->room > 0) {
        swarm_run run = swarm_cursor_take(&writer->context->cursor, writer->room);
        for (uint32_t i = 0; may_fly && i < run.count; i++)
            run.first[i].position = swarm_unlit(run.first[i].position);
        writer->room -= run.count;
    }
    swarm_move_flying(writer->context, writer->loose, 0, NULL);
    return SWARM_FINISHED;
}
