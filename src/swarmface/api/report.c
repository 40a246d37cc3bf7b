#include "report.h"

#include "instance.h"

static swarm_event take_oldest(swarm_report *report) {
    swarm_event event = (swarm_event)report->waiting[report->first_waiting];
    report->first_waiting = (uint8_t)((report->first_waiting + 1U) % SWARM_WAITING_EVENTS);
    report->waiting_count--;
    return event;
}

void swarm_report_count_to(swarm_report *report, swarm_event event, uint32_t count) {
    uint32_t times = report->are_events_on ? count - report->counts[event] : 0;
    report->counts[event] = count;
    for (uint32_t i = 0; i < times && i < SWARM_WAITING_EVENTS; i++) {
        if (report->waiting_count == SWARM_WAITING_EVENTS)
            take_oldest(report);
        report->waiting[(report->first_waiting + report->waiting_count++) % SWARM_WAITING_EVENTS] = (uint8_t)event;
    }
}

const char *swarm_next_event(swarm *face) {
    static const char *const lines[SWARM_EVENT_KINDS] = {"event formed", "event speech-started", "event speech-ended",
                                                         "event timer-ended", "event face-released"};
    swarm_lock(face, true);
    const char *line = face->report.waiting_count > 0 ? lines[take_oldest(&face->report)] : NULL;
    swarm_lock(face, false);
    return line;
}

swarm_phase swarm_get_phase(swarm *face) {
    swarm_lock(face, true);
    swarm_phase phase = swarm_lifecycle_phase(&face->actor.lifecycle);
    swarm_lock(face, false);
    return phase;
}

swarm_snapshot swarm_get_snapshot(swarm *face) {
    const swarm_report *report = &face->report;
    swarm_lock(face, true);
    swarm_snapshot snapshot = {
        .phase = swarm_lifecycle_phase(&face->actor.lifecycle),
        .emotion = face->actor.emotion.name,
        .state = face->actor.state.name,
        .sign = face->text_request.sign != NULL ? face->text_request.sign : "none",
        .emotion_amount = face->actor.emotion_amount,
        .speaking = report->is_speaking,
        .gaze_x = report->gaze_x,
        .gaze_y = report->gaze_y,
        .turn = report->turn,
        .nod = report->nod,
        .tilt = report->tilt,
        .mouth_open = report->mouth_open,
        .formed = report->counts[SWARM_EVENT_FORMED],
        .speech_started = report->counts[SWARM_EVENT_SPEECH_STARTED],
        .speech_ended = report->counts[SWARM_EVENT_SPEECH_ENDED],
        .timer_ended = report->counts[SWARM_EVENT_TIMER_ENDED],
        .face_released = report->counts[SWARM_EVENT_FACE_RELEASED],
    };
    swarm_lock(face, false);
    return snapshot;
}

swarm_names swarm_names_of(const swarm *face, swarm_list list) {
    static const swarm_repertoire built_in = {NULL, 0};
    if (list == SWARM_LIST_EMOTIONS)
        return swarm_emotion_names(face != NULL ? &face->repertoire : &built_in);
    if (list == SWARM_LIST_STATES)
        return swarm_state_names();
    if (list == SWARM_LIST_PALETTES)
        return swarm_palette_names();
    if (list == SWARM_LIST_FACES && face != NULL)
        return swarm_face_names(face);
    if (list == SWARM_LIST_ICONS && face != NULL && face->text != NULL)
        return face->text->icons;
    return (swarm_names){NULL, NULL, 0};
}

const char *swarm_list_name(swarm *face, swarm_list list, size_t index) {
    if (face != NULL)
        swarm_lock(face, true);
    swarm_names names = swarm_names_of(face, list);
    const char *name = NULL;
    for (size_t i = 0; i < names.count && name == NULL; i++) {
        if (swarm_names_is_listed(names, i) && index-- == 0)
            name = names.at(names.source, i);
    }
    if (face != NULL)
        swarm_lock(face, false);
    return name;
}
