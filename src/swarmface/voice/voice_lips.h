/* Turns the classifier's chances into movement: attack and release, lips that meet, and stress. */
#ifndef SWARM_VOICE_LIPS_H
#define SWARM_VOICE_LIPS_H

#include "speech.h"
#include "voice_gain.h"

/* Frames for which a level waits, so that it describes the same moment as the chances do. */
enum { SWARM_LEVEL_WAIT = 4 };

/* Starts zeroed. */
typedef struct {
    swarm_speech shown;
    uint8_t oldest;
    uint8_t levels[SWARM_LEVEL_WAIT];
    int16_t loudnesses[SWARM_LEVEL_WAIT];
    int32_t usual_vowel; /* Q5 of a level */
} swarm_lips;

/* Moves `lips->shown` on by one frame. */
void swarm_lips_move(swarm_lips *lips, const int32_t chances[SWARM_SHAPES], const swarm_heard *heard);

#endif
