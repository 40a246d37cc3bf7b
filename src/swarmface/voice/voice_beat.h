/* Finds the beat: the tempo from how the onsets of notes repeat, and the phase from where the strongest fall. */
#ifndef SWARM_VOICE_BEAT_H
#define SWARM_VOICE_BEAT_H

#include "voice_spectrum.h"

/* Time here is in hops of two frames, and a tempo is the length of a bar of four beats. */
enum {
    SWARM_SHORTEST_BAR = 78, /* 154 beats a minute */
    SWARM_LONGEST_BAR = 171, /* 70 */
    SWARM_ONSETS = 256       /* a byte indexes them and wraps by itself */
};

/* Starts zeroed. */
typedef struct {
    int32_t repeats[SWARM_LONGEST_BAR + 2]; /* for each lag, how like the onsets are to those that long before */
    int16_t held[SWARM_BANDS];              /* each band's level, falling slowly */
    int16_t rise, last_rise;                /* of the bands, in this hop and the one before */
    int16_t usual_rise;                     /* Q5 */
    uint16_t phase;                         /* a whole turn for each beat */
    int16_t behind;                         /* how much phase is still to be made up */
    uint8_t bar, rival;                     /* above the shortest: the tempo, and the next to try against it */
    uint8_t newest;
    bool mid_hop;
    int8_t onsets[SWARM_ONSETS];
} swarm_beat;

/* Takes a frame, and returns swarm_speech.beat for the moment that the mouth has reached. `peak` is a level. */
uint8_t swarm_beat_follow(swarm_beat *beat, const swarm_spectrum *spectrum, int32_t peak);

#endif
