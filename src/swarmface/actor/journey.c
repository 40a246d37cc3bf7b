#include "journey.h"

#include "ease.h"

enum { EYES_SHUT_MS = 600, FADE_FROM_MS = 1000, FADE_MS = 1600, BRIGHTEN_MS = 800 };

static void set_motion(swarm_journey *journey, swarm_motion motion) {
    journey->motion = motion;
    journey->motion_ms = 0;
}

static void let_go(swarm_journey *journey) {
    if (journey->motion == SWARM_HELD) {
        journey->wind = journey->wind > 0 ? -1 : 1;
        set_motion(journey, SWARM_DISSOLVING);
    } else if (journey->motion != SWARM_DISSOLVING) {
        set_motion(journey, SWARM_FREE);
    }
}

void swarm_journey_scatter(swarm_journey *journey) {
    journey->is_sleeping = false;
    let_go(journey);
}

void swarm_journey_form(swarm_journey *journey) {
    journey->is_sleeping = false;
    if (journey->motion != SWARM_HELD && journey->motion != SWARM_GATHERING)
        set_motion(journey, SWARM_GATHERING);
}

void swarm_journey_sleep(swarm_journey *journey) {
    if (!journey->is_sleeping)
        journey->sleep_ms = 0;
    journey->is_sleeping = true;
    journey->dozed_off = false;
}

void swarm_journey_wake(swarm_journey *journey) {
    if (journey->is_sleeping)
        swarm_journey_form(journey);
}

void swarm_journey_regather(swarm_journey *journey) {
    if (journey->motion != SWARM_DARK)
        set_motion(journey, SWARM_GATHERING);
}

void swarm_journey_stir(swarm_journey *journey) {
    journey->quiet_ms = 0;
    if (journey->dozed_off)
        swarm_journey_wake(journey);
}

static void sink(swarm_journey *journey, uint32_t step_ms) {
    uint32_t before_ms = journey->sleep_ms;
    journey->sleep_ms = swarm_aged(journey->sleep_ms, step_ms);
    if (before_ms < EYES_SHUT_MS && journey->sleep_ms >= EYES_SHUT_MS) {
        let_go(journey);
        journey->motion_ms = swarm_aged(journey->motion_ms, journey->sleep_ms - EYES_SHUT_MS);
    }
    if (journey->sleep_ms > FADE_FROM_MS)
        journey->darkness_q10 =
            swarm_max(journey->darkness_q10, swarm_progress(journey->sleep_ms - FADE_FROM_MS, FADE_MS));
    if (journey->sleep_ms >= FADE_FROM_MS + FADE_MS)
        journey->motion = SWARM_DARK;
}

void swarm_journey_advance(swarm_journey *journey, uint32_t step_ms) {
    journey->motion_ms = swarm_aged(journey->motion_ms, step_ms);
    journey->quiet_ms = swarm_aged(journey->quiet_ms, step_ms);
    if (journey->is_sleeping) {
        sink(journey, step_ms);
    } else if (journey->sleep_after_ms > 0 && journey->quiet_ms >= journey->sleep_after_ms) {
        swarm_journey_sleep(journey);
        journey->dozed_off = true;
        sink(journey, journey->quiet_ms - journey->sleep_after_ms);
    } else {
        journey->darkness_q10 = swarm_max(journey->darkness_q10 - swarm_progress(step_ms, BRIGHTEN_MS), 0);
    }
    if (journey->motion == SWARM_DISSOLVING && journey->motion_ms >= SWARM_DISSOLVE_MS)
        set_motion(journey, SWARM_FREE);
    if (journey->motion == SWARM_GATHERING && journey->motion_ms >= SWARM_GATHER_MS)
        set_motion(journey, SWARM_HELD);
}

swarm_phase swarm_journey_phase(const swarm_journey *journey) {
    if (journey->is_sleeping)
        return journey->motion == SWARM_DARK ? SWARM_ASLEEP : SWARM_FADING;
    if (journey->motion == SWARM_HELD)
        return SWARM_HOLDING;
    return journey->motion == SWARM_GATHERING ? SWARM_FORMING : SWARM_FLYING;
}

int32_t swarm_journey_drowse(const swarm_journey *journey) {
    enum { OPEN_FROM_MS = 1750, OPEN_MS = 450 };
    if (journey->is_sleeping)
        return swarm_smooth(swarm_progress(journey->sleep_ms, EYES_SHUT_MS));
    if (journey->motion != SWARM_GATHERING)
        return 0;
    return journey->motion_ms < OPEN_FROM_MS
               ? SWARM_ONE
               : SWARM_ONE - swarm_smooth(swarm_progress(journey->motion_ms - OPEN_FROM_MS, OPEN_MS));
}
