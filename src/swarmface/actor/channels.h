/* What the layers of a performance add up in: the pose's channels, and then these. All are Q10. */
#ifndef SWARM_CHANNELS_H
#define SWARM_CHANNELS_H

#include "../base/scene.h"

enum {
    SWARM_ACT_ENERGY = SWARM_POSE_CHANNELS,
    SWARM_ACT_TREMBLE,
    SWARM_ACT_BOUNCE,
    SWARM_ACT_RIPPLE,
    SWARM_ACT_GLOW,
    SWARM_ACT_GLITCH,
    SWARM_MOOD_CHANNELS, /* an emotion or a state sets those above */

    SWARM_ACT_SHUT = SWARM_MOOD_CHANNELS, /* both eyes, however wide they are */
    SWARM_ACT_SHIFT_X,                    /* a whole is 16 face px */
    SWARM_ACT_SHIFT_Y,
    SWARM_ACT_STRETCH,
    SWARM_ACT_SWIRL,
    SWARM_ACT_BURST,
    SWARM_ACT_STRAY,
    SWARM_ACT_STRAY_X,
    SWARM_ACT_STRAY_Y,
    SWARM_ACT_CHANNELS
};

typedef int32_t swarm_channels[SWARM_ACT_CHANNELS];

/* Adds to a channel, and to its twin on the right if it is one of the left side's. */
void swarm_channel_add(swarm_channels channels, int channel, int32_t value_q10);

#endif
