#include "attach_text.h"

#include "../draw/caption_overlay.h"
#include "../particles/sign_part.h"
#include "direct.h"
#include "instance.h"

/* An upright rectangle of the room, in px of the frame. */
static swarm_rect in_frame(const swarm_text_room *room, swarm_rect upright) {
    swarm_span across = swarm_span_meet(swarm_columns_in(&upright), (swarm_span){0, room->width});
    swarm_span down = swarm_span_meet(swarm_rows_in(&upright), (swarm_span){0, room->height});
    for (int32_t turn = 0; turn < room->quarter_turns; turn++) {
        int32_t height = turn % 2 == 0 ? room->height : room->width;
        swarm_span was_down = down;
        down = across;
        across = (swarm_span){height - was_down.right, height - was_down.left};
    }
    return swarm_rect_from((swarm_span){room->viewport.x + across.left, room->viewport.x + across.right},
                           (swarm_span){room->viewport.y + down.left, room->viewport.y + down.right});
}

static void cast(swarm *face, uint32_t step_ms) {
    swarm_sim *sim = &face->engine.sim;
    const swarm_face_view *view = &sim->context.face;
    const bool is_upright = sim->context.stage.quarter_turns % 2 == 0;
    swarm_text_room room = {.viewport = face->viewport,
                            .quarter_turns = sim->context.stage.quarter_turns,
                            .width = is_upright ? face->viewport.width : face->viewport.height,
                            .height = is_upright ? face->viewport.height : face->viewport.width,
                            .is_round = face->config.round,
                            .is_one_bit = face->config.format == SWARM_MONO1,
                            .is_asleep = face->actor.lifecycle.is_sleeping,
                            .face_aspect_q8 = view->fit_width * 256 / view->fit_height,
                            .particles = sim->store.count};
    /* A character is mostly ink, so it can do with few. */
    room.spare_particles = view->body != NULL ? room.particles * 5 / 6 : room.particles * 3 / 5;
    room.spacing_q4 = swarm_framing_spacing_q4(&sim->framing, &face->viewport, sim->store.count);
    swarm_text_request *request = &face->text_request;
    face->text->advance(face->text, &room, step_ms, request);
    swarm_direct_text(face);

    swarm_rect stage = in_frame(&room, request->stage);
    if (swarm_min(stage.width, stage.height) > SWARM_MAX_SPLAT_PX)
        sim->cast.layout.stage = stage;
    sim->cast.layout.face = in_frame(&room, request->face);
    sim->cast.layout.has_sign = request->particles > 0;
    sim->cast.sign_area_q4 = request->area_each_q4;
    sim->cast.sign =
        (swarm_part){.move = swarm_move_sign,
                     .source = face->text,
                     .count = request->particles < sim->store.count ? request->particles : sim->store.count};
}

static void show(swarm *face) {
    swarm_rect area = {0, 0, 0, 0};
    bool has_changed = face->text->show_caption(face->text, &area);
    swarm_show_caption(&face->engine.bands, face->text, &area, has_changed, &face->engine.sim.context.scene);
}

void swarm_attach_text(swarm *face, swarm_text_source *source) {
    static const swarm_text_link link = {cast, show};
    swarm_lock(face, true);
    face->text = source;
    face->engine.text_link = &link;
    swarm_lock(face, false);
}
