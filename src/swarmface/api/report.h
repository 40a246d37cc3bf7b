/* What a program may learn of the face: how it was last drawn, and what has happened. */
#ifndef SWARM_REPORT_H
#define SWARM_REPORT_H

#include "../../swarmface.h"

typedef enum {
    SWARM_EVENT_FORMED,
    SWARM_EVENT_SPEECH_STARTED,
    SWARM_EVENT_SPEECH_ENDED,
    SWARM_EVENT_TIMER_ENDED,
    SWARM_EVENT_FACE_RELEASED,
    SWARM_EVENT_KINDS
} swarm_event;

enum { SWARM_WAITING_EVENTS = 32 }; /* beyond these, the oldest are lost */

typedef struct {
    uint32_t counts[SWARM_EVENT_KINDS];
    uint8_t waiting[SWARM_WAITING_EVENTS]; /* a ring */
    uint8_t first_waiting, waiting_count;
    bool are_events_on, is_speaking;
    int8_t gaze_x, gaze_y, turn, nod, tilt;
    uint8_t mouth_open;
} swarm_report;

/* Reports an event as often as it takes to bring its count up to `count`. */
void swarm_report_count_to(swarm_report *report, swarm_event event, uint32_t count);

#endif
