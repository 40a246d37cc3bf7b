/* Short set pieces, such as a sneeze, which are added to whatever else the face is doing. */
#ifndef SWARM_CLIPS_H
#define SWARM_CLIPS_H

#include "channels.h"

typedef enum {
    /* Done when left alone, in this order. */
    SWARM_CLIP_STRAY,
    SWARM_CLIP_HUM,
    SWARM_CLIP_SNEEZE,
    SWARM_CLIP_LOOK_ROUND,
    SWARM_CLIP_WHIRL,
    SWARM_CLIP_YAWN,
    SWARM_CLIP_SIGH,
    SWARM_CLIP_HOP,
    SWARM_CLIP_SHAKE_OFF,
    SWARM_CLIP_NOD_OFF,
    SWARM_IDLE_CLIPS,

    SWARM_CLIP_STARTLE = SWARM_IDLE_CLIPS,
    SWARM_CLIP_CALL,   /* for attention */
    SWARM_CLIP_PERK,   /* a character takes up a lively mood... */
    SWARM_CLIP_SLUMP,  /* ...or a low one */
    SWARM_CLIP_PLEASED /* its time is how long the face has been stroked */
} swarm_clip;

enum { SWARM_MOST_PLEASURE_MS = 4000 };

/* All zero plays nothing. */
typedef struct {
    uint8_t clip;
    uint16_t left_ms;
} swarm_player;

void swarm_clip_act(swarm_clip clip, uint32_t age_ms, int32_t weight_q10, swarm_channels channels);

void swarm_player_start(swarm_player *player, swarm_clip clip);
void swarm_player_advance(swarm_player *player, uint32_t step_ms);
void swarm_player_act(const swarm_player *player, int32_t weight_q10, swarm_channels channels);

#endif
