#include "lifecycle.h"

#include "ease.h"

enum { EYES_SHUT_MS = 600, FADE_FROM_MS = 1000, FADE_MS = 1600, BRIGHTEN_MS = 800, DROWSE_MS = 900 };

static void set_motion(swarm_lifecycle *lifecycle, swarm_motion motion) {
    lifecycle->motion = motion;
    lifecycle->motion_ms = 0;
}

static void let_go(swarm_lifecycle *lifecycle) {
    if (lifecycle->motion == SWARM_HELD) {
        lifecycle->wind = lifecycle->wind > 0 ? -1 : 1;
        set_motion(lifecycle, SWARM_DISSOLVING);
    } else if (lifecycle->motion != SWARM_DISSOLVING && lifecycle->motion != SWARM_FREE) {
        set_motion(lifecycle, SWARM_FREE);
    }
}

void swarm_lifecycle_scatter(swarm_lifecycle *lifecycle) {
    lifecycle->is_sleeping = false;
    let_go(lifecycle);
}

void swarm_lifecycle_form(swarm_lifecycle *lifecycle) {
    lifecycle->is_sleeping = false;
    if (lifecycle->motion != SWARM_HELD && lifecycle->motion != SWARM_GATHERING)
        set_motion(lifecycle, SWARM_GATHERING);
}

void swarm_lifecycle_sleep(swarm_lifecycle *lifecycle) {
    if (!lifecycle->is_sleeping)
        lifecycle->sleep_ms = 0;
    lifecycle->is_sleeping = true;
    lifecycle->dozed_off = false;
}

void swarm_lifecycle_wake(swarm_lifecycle *lifecycle) {
    if (lifecycle->is_sleeping)
        swarm_lifecycle_form(lifecycle);
}

void swarm_lifecycle_regather(swarm_lifecycle *lifecycle) {
    if (lifecycle->motion != SWARM_DARK)
        set_motion(lifecycle, SWARM_GATHERING);
}

void swarm_lifecycle_keep_awake(swarm_lifecycle *lifecycle) {
    lifecycle->quiet_ms = 0;
    if (lifecycle->dozed_off)
        swarm_lifecycle_wake(lifecycle);
}

static void sink(swarm_lifecycle *lifecycle, uint32_t step_ms) {
    uint32_t before_ms = lifecycle->sleep_ms;
    lifecycle->sleep_ms = swarm_aged(lifecycle->sleep_ms, step_ms);
    lifecycle->drowsiness_q10 = swarm_max(lifecycle->drowsiness_q10, swarm_progress(lifecycle->sleep_ms, DROWSE_MS));
    if (before_ms < EYES_SHUT_MS && lifecycle->sleep_ms >= EYES_SHUT_MS) {
        let_go(lifecycle);
        lifecycle->motion_ms = swarm_aged(lifecycle->motion_ms, lifecycle->sleep_ms - EYES_SHUT_MS);
    }
    if (lifecycle->sleep_ms > FADE_FROM_MS)
        lifecycle->darkness_q10 =
            swarm_max(lifecycle->darkness_q10, swarm_progress(lifecycle->sleep_ms - FADE_FROM_MS, FADE_MS));
    if (lifecycle->sleep_ms >= FADE_FROM_MS + FADE_MS)
        lifecycle->motion = SWARM_DARK;
}

void swarm_lifecycle_advance(swarm_lifecycle *lifecycle, uint32_t step_ms) {
    lifecycle->motion_ms = swarm_aged(lifecycle->motion_ms, step_ms);
    lifecycle->quiet_ms = swarm_aged(lifecycle->quiet_ms, step_ms);
    if (lifecycle->is_sleeping) {
        sink(lifecycle, step_ms);
    } else if (lifecycle->sleep_after_ms > 0 && lifecycle->quiet_ms >= lifecycle->sleep_after_ms) {
        swarm_lifecycle_sleep(lifecycle);
        lifecycle->dozed_off = true;
        sink(lifecycle, lifecycle->quiet_ms - lifecycle->sleep_after_ms);
    } else {
        int32_t roused = swarm_progress(step_ms, BRIGHTEN_MS);
        lifecycle->darkness_q10 = swarm_max(lifecycle->darkness_q10 - roused, 0);
        lifecycle->drowsiness_q10 = swarm_max(lifecycle->drowsiness_q10 - roused, 0);
    }
    if (lifecycle->motion == SWARM_DISSOLVING && lifecycle->motion_ms >= SWARM_DISSOLVE_MS)
        set_motion(lifecycle, SWARM_FREE);
    if (lifecycle->motion == SWARM_GATHERING && lifecycle->motion_ms >= SWARM_GATHER_MS) {
        set_motion(lifecycle, SWARM_HELD);
        lifecycle->times_formed++;
    }
}

swarm_phase swarm_lifecycle_phase(const swarm_lifecycle *lifecycle) {
    if (lifecycle->is_sleeping)
        return lifecycle->motion == SWARM_DARK ? SWARM_ASLEEP : SWARM_FADING;
    if (lifecycle->motion == SWARM_HELD)
        return SWARM_HOLDING;
    return lifecycle->motion == SWARM_GATHERING ? SWARM_FORMING : SWARM_FLYING;
}

int32_t swarm_lifecycle_eyes_shut(const swarm_lifecycle *lifecycle) {
    enum { OPEN_FROM_MS = 1750, OPEN_MS = 450 };
    if (lifecycle->is_sleeping)
        return swarm_smooth(swarm_progress(lifecycle->sleep_ms, EYES_SHUT_MS));
    if (lifecycle->motion != SWARM_GATHERING)
        return 0;
    return lifecycle->motion_ms < OPEN_FROM_MS
               ? SWARM_ONE
               : SWARM_ONE - swarm_smooth(swarm_progress(lifecycle->motion_ms - OPEN_FROM_MS, OPEN_MS));
}
