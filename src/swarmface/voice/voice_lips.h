/* Turns the classifier's chances into movement: attack and release, lips that meet, stress, and music. */
#ifndef SWARM_VOICE_LIPS_H
#define SWARM_VOICE_LIPS_H

#include "voice_network.h"

/* Frames for which a level waits, so that it describes the same moment as the chances do. */
enum { SWARM_LEVEL_WAIT = 4 };

/* Starts zeroed. */
typedef struct {
    swarm_speech shown;
    uint8_t oldest;
    uint8_t blip_frames;  /* for which a change has been doubted */
    uint8_t vowel_frames; /* for which the mouth has shown a vowel; stops counting once it must be sung */
    struct {
        uint8_t level, steady_level;
        int16_t loudness;
    } waiting[SWARM_LEVEL_WAIT];
    int32_t musical;     /* Q8: the chance of music, averaged */
    int32_t usual_vowel; /* Q5 of a level */
} swarm_lips;

/* Moves `lips->shown` on by one frame. */
void swarm_lips_move(swarm_lips *lips, const int32_t chances[SWARM_CLASSES], const swarm_heard *heard);

#endif
