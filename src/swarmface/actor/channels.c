#include "channels.h"

void swarm_channel_add(swarm_channels channels, int channel, int32_t value_q10) {
    channels[channel] += value_q10;
    if (channel < SWARM_SIDE_CHANNELS)
        channels[SWARM_SIDE_CHANNELS + channel] += value_q10;
}
