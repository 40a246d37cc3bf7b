#include "clips.h"

enum { TICK_MS = 20, RIGHT = SWARM_SIDE_CHANNELS };

/* One channel rises to an amount, holds and falls; with a period, it swings to either side meanwhile. */
typedef struct {
    uint8_t channel;
    int8_t percent;
    uint8_t start, rise, hold, fall, period; /* ticks */
} move;

#define SWING(channel, percent, start, rise, hold, fall, period)                                           \
    {                                                                                                      \
        SWARM_##channel, percent, (start) / TICK_MS, (rise) / TICK_MS, (hold) / TICK_MS, (fall) / TICK_MS, \
            (period) / TICK_MS                                                                             \
    }
#define MOVE(channel, percent, start, rise, hold, fall) SWING(channel, percent, start, rise, hold, fall, 0)

// clang-format off
/* A particle gets loose and is watched, until it lands on the nose. */
static const move stray[] = {
    /*    channel        percent start  rise  hold  fall period, in ms */
    MOVE( ACT_STRAY,      100,      0,  300, 4700,  200),
    SWING(ACT_STRAY_X,    100,      0,  500, 3100, 1000, 3100),
    MOVE( ACT_STRAY_Y,    -62,      0,  900, 2400, 1100),
    SWING(ACT_STRAY_Y,     20,      0,  500, 3100,  800, 1100),
    MOVE( ACT_STRAY_Y,     18,   3800,  700,  700,  200),
    MOVE( BROW_OUTER,      50,    300,  200, 4200,  600),
    MOVE( PUPIL,           70,    300,  200, 4200,  600),
    MOVE( IRIS_X,          60,   4200,  400,  500,  200),
    MOVE( IRIS_X + RIGHT, -120,  4200,  400,  500,  200),
    MOVE( ACT_SHUT,       100,   5100,   80,  100,  200),
    MOVE( MOUTH_CORNER,    55,   5100,  400,  200,  500)};

static const move hum[] = {
    MOVE( PUCKER,          85,      0,  400, 2800,  500),
    SWING(JAW,             12,    200,  200, 2600,  400,  480),
    MOVE( IRIS_Y,         -55,      0,  300, 2900,  400),
    MOVE( BROW_INNER,      45,      0,  400, 2800,  500),
    SWING(HEAD_TILT,       42,      0,  500, 2600,  700, 1260),
    SWING(ACT_STRETCH,     18,      0,  500, 2600,  700,  620)};

static const move sneeze[] = {
    MOVE( HEAD_NOD,       -35,      0,  400,  100,  300),
    MOVE( HEAD_NOD,       -80,    600,  700,  100,   80),
    MOVE( BROW_INNER,      85,      0,  900,  500,  100),
    MOVE( JAW,             60,    100, 1200,  100,   80),
    MOVE( ACT_STRETCH,     75,    200, 1100,  100,   80),
    MOVE( ACT_SHUT,       100,    300, 1100,  900,  400),
    MOVE( HEAD_NOD,        85,   1420,   80,  160,  700),
    MOVE( ACT_STRETCH,    -95,   1440,   80,  100,  400),
    MOVE( ACT_BURST,      100,   1460,  100,  300, 1000),
    SWING(HEAD_TURN,       35,   2700,  100,  300,  300,  280),
    MOVE( MOUTH_CORNER,    45,   2900,  400,  300,  500)};

static const move look_round[] = {
    MOVE( IRIS_X,        -100,      0,  100, 1100,  120),
    MOVE( HEAD_TURN,      -55,    100,  500,  700,  500),
    MOVE( IRIS_X,         100,   1300,  100, 1300,  120),
    MOVE( HEAD_TURN,       55,   1400,  600,  800,  500),
    MOVE( HEAD_TILT,       45,   2800,  400,  600,  600),
    MOVE( BROW_OUTER + RIGHT, 70, 2800, 300,  700,  600)};

/* It winds itself up like a spring, and lets go. */
static const move whirl[] = {
    MOVE( ACT_SWIRL,       85,      0, 1400,  200,  300),
    MOVE( ACT_ENERGY,     100,      0, 1000, 1000, 1000),
    MOVE( ACT_BURST,       24,    200, 1100,  200,  400),
    MOVE( ACT_SHUT,       100,      0,  500, 1400,  300),
    SWING(ACT_SWIRL,      -55,   1760,   20,    0, 1400,  700),
    SWING(HEAD_TILT,      -40,   1760,  100,    0, 1500,  700),
    MOVE( MOUTH_CORNER,    65,    600,  800, 1600,  600)};

static const move yawn[] = {
    MOVE( JAW,             95,    200,  900,  700,  500),
    MOVE( PUCKER,          35,    200,  900,  700,  500),
    MOVE( ACT_SHUT,       100,    100,  700, 1500,  900),
    MOVE( BROW_INNER,      65,      0,  900,  900,  700),
    MOVE( HEAD_NOD,       -50,      0, 1100,  600,  700),
    MOVE( ACT_STRETCH,     70,      0, 1200,  500,  600),
    MOVE( ACT_STRETCH,    -30,   2100,  300,  100,  700)};

/* A deep breath draws rings of light in, and sends them out. */
static const move sigh[] = {
    MOVE( ACT_RIPPLE,     -85,      0,  500,  600,  400),
    MOVE( ACT_RIPPLE,     100,   1500,  300,  900,  900),
    MOVE( ACT_GLOW,        25,      0, 1400,  100, 1200),
    MOVE( HEAD_LEAN,       60,      0, 1400,  100, 1200),
    MOVE( ACT_STRETCH,     45,      0, 1400,  100,  700),
    MOVE( ACT_SHUT,       100,    300,  700, 1700,  600),
    MOVE( PUCKER,          55,   1500,  300,  700,  600)};

static const move hop[] = {
    MOVE( ACT_STRETCH,    -70,      0,  260,   40,  100),
    MOVE( ACT_SHIFT_Y,    -75,    320,  180,   20,  180),
    MOVE( ACT_SHIFT_Y,    -55,    880,  180,   20,  180),
    SWING(ACT_STRETCH,     65,    320,   20,  780,  700,  560),
    MOVE( MOUTH_CORNER,    70,      0,  300, 1200,  600),
    MOVE( CHEEK,           60,      0,  300, 1200,  600),
    MOVE( LID_LOWER,       70,     60,  240, 1200,  240),
    MOVE( ACT_SHUT,       100,     60,  200, 1300,  200)};

/* As a wet dog does. */
static const move shake_off[] = {
    SWING(HEAD_TURN,       60,    200,  300,  400,  400,  260),
    SWING(ACT_SWIRL,       28,    260,  300,  400,  400,  260),
    MOVE( ACT_BURST,       45,    300,  400,  200,  800),
    MOVE( ACT_SHUT,       100,      0,  200, 1100,  300),
    MOVE( ACT_STRETCH,    -35,      0,  200,  900,  400)};

static const move nod_off[] = {
    MOVE( ACT_SHUT,       100,      0, 2000, 1000,   80),
    MOVE( HEAD_NOD,        70,    400, 2400,  200,  140),
    MOVE( HEAD_TILT,       40,    400, 2400,  200,  140),
    MOVE( ACT_STRETCH,    -45,    400, 2400,  200,  100),
    MOVE( LID_UPPER,       80,   3000,  100,  600,  600),
    SWING(ACT_STRETCH,     60,   3020,   20,    0,  700,  420),
    SWING(IRIS_X,          70,   3300,  100,  700,  200, 1000)};

static const move startle[] = {
    MOVE( LID_UPPER,       90,      0,   60,  400,  400),
    MOVE( BROW_INNER,      80,      0,   80,  400,  500),
    MOVE( BROW_OUTER,      80,      0,   80,  400,  500),
    MOVE( JAW,             45,      0,   80,  300,  400),
    MOVE( PUCKER,          50,      0,   80,  300,  400),
    MOVE( HEAD_LEAN,      -80,      0,   80,  160,  600),
    MOVE( ACT_SHIFT_Y,    -45,      0,  100,   40,  260),
    MOVE( ACT_BURST,       14,      0,   60,    0,  240),
    SWING(ACT_STRETCH,     95,      0,   20,   60,  700,  400)};

static const move call[] = {
    SWING(HEAD_TILT,       55,      0,  100,  500,  300,  300),
    MOVE( ACT_SHIFT_Y,    -50,      0,  160,  300,  300),
    SWING(ACT_STRETCH,     50,      0,   60,  540,  400,  300),
    MOVE( LID_UPPER,       60,      0,  120, 1000,  380),
    MOVE( BROW_OUTER,      70,      0,  120, 1000,  380),
    MOVE( JAW,             40,      0,  120,  600,  400),
    MOVE( ACT_RIPPLE,     100,      0,  120,  800,  500),
    MOVE( ACT_GLOW,        30,      0,  120,  400,  600)};

/* A blink hides the eyes' change of shape. */
static const move perk[] = {
    SWING(ACT_STRETCH,    -70,      0,   20,  160,  620,  400),
    MOVE( ACT_SHIFT_Y,    -25,    160,  140,    0,  240),
    MOVE( ACT_SHUT,        85,      0,   80,   20,  120)};

static const move slump[] = {
    SWING(ACT_STRETCH,     45,      0,   20,  400,  500,  700),
    MOVE( ACT_SHUT,        85,      0,  120,   40,  240)};

/* First a smile, then it leans in, and at last it shuts its eyes and purrs. */
static const move pleased[] = {
    MOVE( MOUTH_CORNER,    90,      0, 2000, 4000,   20),
    MOVE( CHEEK,           85,      0, 2600, 4000,   20),
    MOVE( BROW_INNER,      35,      0, 2000, 4000,   20),
    MOVE( LID_LOWER,       95,   1900, 1100, 4000,   20),
    MOVE( HEAD_LEAN,       50,   1000, 2000, 4000,   20),
    MOVE( ACT_STRETCH,    -25,   1000, 2000, 4000,   20),
    MOVE( ACT_SHUT,       100,   1900,  700, 4000,   20),
    MOVE( ACT_TREMBLE,     22,   2800, 1000, 4000,   20)};
// clang-format on

#define CLIP(moves, ms) \
    { moves, SWARM_COUNT(moves), ms }

static const struct {
    const move *moves;
    uint16_t count, ms;
} clips[] = {
    [SWARM_CLIP_STRAY] = CLIP(stray, 6200),
    [SWARM_CLIP_HUM] = CLIP(hum, 3800),
    [SWARM_CLIP_SNEEZE] = CLIP(sneeze, 4100),
    [SWARM_CLIP_LOOK_ROUND] = CLIP(look_round, 4400),
    [SWARM_CLIP_WHIRL] = CLIP(whirl, 3600),
    [SWARM_CLIP_YAWN] = CLIP(yawn, 3200),
    [SWARM_CLIP_SIGH] = CLIP(sigh, 3600),
    [SWARM_CLIP_HOP] = CLIP(hop, 2100),
    [SWARM_CLIP_SHAKE_OFF] = CLIP(shake_off, 1700),
    [SWARM_CLIP_NOD_OFF] = CLIP(nod_off, 4300),
    [SWARM_CLIP_STARTLE] = CLIP(startle, 1000),
    [SWARM_CLIP_CALL] = CLIP(call, 1600),
    [SWARM_CLIP_PERK] = CLIP(perk, 800),
    [SWARM_CLIP_SLUMP] = CLIP(slump, 920),
    [SWARM_CLIP_PLEASED] = CLIP(pleased, SWARM_MOST_PLEASURE_MS),
};

void swarm_clip_act(swarm_clip clip, uint32_t age_ms, int32_t weight_q10, swarm_channels channels) {
    for (const move *at = clips[clip].moves; at < clips[clip].moves + clips[clip].count; at++) {
        int32_t since_ms = (int32_t)age_ms - at->start * TICK_MS;
        int32_t left_ms = (at->rise + at->hold + at->fall) * TICK_MS - since_ms;
        if (since_ms <= 0 || left_ms <= 0)
            continue;
        int32_t share = swarm_smooth(swarm_min(swarm_progress((uint32_t)since_ms, at->rise * (uint32_t)TICK_MS),
                                               swarm_progress((uint32_t)left_ms, at->fall * (uint32_t)TICK_MS)));
        if (at->period > 0)
            share = swarm_mul(share, swarm_sin((uint32_t)since_ms * (SWARM_RATE(TICK_MS) / at->period)));
        swarm_channel_add(channels, at->channel, swarm_mul(share, weight_q10) * at->percent / 100);
    }
}

void swarm_player_start(swarm_player *player, swarm_clip clip) {
    *player = (swarm_player){(uint8_t)clip, clips[clip].ms};
}

void swarm_player_advance(swarm_player *player, uint32_t step_ms) {
    player->left_ms = (uint16_t)(step_ms < player->left_ms ? player->left_ms - step_ms : 0);
}

void swarm_player_act(const swarm_player *player, int32_t weight_q10, swarm_channels channels) {
    if (player->left_ms > 0)
        swarm_clip_act((swarm_clip)player->clip, (uint32_t)(clips[player->clip].ms - player->left_ms), weight_q10,
                       channels);
}
