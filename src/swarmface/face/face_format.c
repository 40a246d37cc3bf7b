#include "face_format.h"

const int8_t swarm_compass[8][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

swarm_vec swarm_flow_reach(int flow) {
    const uint32_t slow_turn = 0xFFFFFFFFU / (SWARM_FIRST_FAST_FLOW - SWARM_FIRST_SLOW_FLOW);
    const uint32_t fast_turn = 0xFFFFFFFFU / (SWARM_FLOWS - SWARM_FIRST_FAST_FLOW);
    if (flow < SWARM_FIRST_SLOW_FLOW)
        return (swarm_vec){0, 0};
    int32_t reach = flow < SWARM_FIRST_FAST_FLOW ? SWARM_SLOW_REACH : SWARM_FAST_REACH;
    uint32_t angle = flow < SWARM_FIRST_FAST_FLOW ? (uint32_t)(flow - SWARM_FIRST_SLOW_FLOW) * slow_turn
                                                  : (uint32_t)(flow - SWARM_FIRST_FAST_FLOW) * fast_turn;
    return (swarm_vec){reach * swarm_cos(angle) / SWARM_ONE, reach * swarm_sin(angle) / SWARM_ONE};
}

int32_t swarm_life_fade(int32_t age_q10) {
    return swarm_min(4 * swarm_min(age_q10, SWARM_ONE - age_q10), SWARM_ONE);
}

uint32_t swarm_face_checksum_more(uint32_t sum, const uint8_t *data, size_t bytes) {
    /* Four bits at a time: quick enough to morph between frames, with a table that fits on the stack. */
    uint32_t table[16];
    for (uint32_t nibble = 0; nibble < 16; nibble++) {
        uint32_t entry = nibble;
        for (int bit = 0; bit < 4; bit++)
            entry = (entry >> 1) ^ ((entry & 1U) * 0xEDB88320U);
        table[nibble] = entry;
    }
    sum = ~sum;
    for (size_t i = 0; i < bytes; i++) {
        sum ^= data[i];
        sum = (sum >> 4) ^ table[sum & 15U];
        sum = (sum >> 4) ^ table[sum & 15U];
    }
    return ~sum;
}
