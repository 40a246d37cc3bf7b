#include "direct.h"

#include "instance.h"

void swarm_direct_start(swarm *face, const swarm_face_view *view) {
    face->identity = swarm_identify_face(&face->config.face);
    face->repertoire = (swarm_repertoire){face->config.emotions, face->config.emotion_count};
    swarm_actor_start(&face->actor, view, &face->config);
}

void swarm_direct_before(swarm *face) {
    swarm_lock(face, true);
    void (*run_due)(swarm *) = face->queue.used_bytes > 0 ? face->queue.run_due : NULL;
    swarm_lock(face, false);
    if (run_due != NULL)
        run_due(face);
}

void swarm_direct_text(swarm *face) {
    swarm_actor *actor = &face->actor;
    const swarm_text_request *request = &face->text_request;
    if (request->timers_ended != face->report.counts[SWARM_EVENT_TIMER_ENDED]) {
        swarm_report_count_to(&face->report, SWARM_EVENT_TIMER_ENDED, request->timers_ended);
        swarm_lifecycle_keep_awake(&actor->lifecycle);
        swarm_lifecycle_wake(&actor->lifecycle);
    }
    if (request->keeps_awake || request->wants_attention)
        swarm_lifecycle_keep_awake(&actor->lifecycle);
    if (request->wants_attention)
        swarm_actor_call_for_attention(actor);
    actor->glance = request->glance;
}

void swarm_direct_step(swarm *face, uint32_t now_ms, uint32_t step_ms, swarm_scene *scene) {
    swarm_actor *actor = &face->actor;
    face->morphs_taken = face->morphs;
    swarm_actor_advance(actor, now_ms, step_ms);
    swarm_actor_write(actor, step_ms, scene);
}

SWARM_APART int8_t percent_of(int32_t value_q10) {
    return (int8_t)((value_q10 * 100 + SWARM_ONE / 2) >> 10);
}

static int32_t both_sides(const swarm_scene *scene, int channel) {
    return (scene->pose[channel] + scene->pose[SWARM_SIDE_CHANNELS + channel]) / 2;
}

void swarm_direct_shown(swarm *face, const swarm_scene *scene) {
    swarm_report *report = &face->report;
    swarm_report_count_to(report, SWARM_EVENT_FORMED, face->actor.lifecycle.times_formed);
    if (report->is_speaking != face->actor.mouth.is_speaking) {
        report->is_speaking = !report->is_speaking;
        swarm_event event = report->is_speaking ? SWARM_EVENT_SPEECH_STARTED : SWARM_EVENT_SPEECH_ENDED;
        swarm_report_count_to(report, event, report->counts[event] + 1);
    }
    swarm_report_count_to(report, SWARM_EVENT_FACE_RELEASED, face->morphs_taken);
    report->gaze_x = percent_of(both_sides(scene, SWARM_IRIS_X));
    report->gaze_y = percent_of(both_sides(scene, SWARM_IRIS_Y));
    report->turn = percent_of(scene->pose[SWARM_HEAD_TURN]);
    report->nod = percent_of(scene->pose[SWARM_HEAD_NOD]);
    report->tilt = percent_of(scene->pose[SWARM_HEAD_TILT]);
    report->mouth_open = (uint8_t)percent_of(swarm_max(both_sides(scene, SWARM_JAW), 0));
}
