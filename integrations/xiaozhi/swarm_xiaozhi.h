/* What the face does in xiaozhi-esp32, apart from its classes: which face fits, where it goes, and how it acts. */
#ifndef SWARM_XIAOZHI_H
#define SWARM_XIAOZHI_H

#include "swarmface_text.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Which face ---- */

typedef struct {
    const swarm_face *face; /* NULL if none fits */
    uint32_t particles;     /* 0 for the usual number */
    bool is_in_psram, has_icons;
    size_t bytes; /* of the face, its voice and its icons */
} swarm_xiaozhi_plan;

typedef struct {
    size_t internal_bytes, psram_bytes; /* free, counting what the present face would give back */
    bool has_settled;                   /* Wi-Fi, audio and the wake word have taken theirs */
} swarm_xiaozhi_ram;

/* The best plan that fits for a face of the size and background of `config`, leaving enough for a conversation. If
 * memory for that cannot be had after all, ask again with `skipped` one greater. */
swarm_xiaozhi_plan swarm_xiaozhi_choose(const swarm_face *wanted, swarm_config config, swarm_xiaozhi_ram ram,
                                        int skipped);

/* ---- Where ---- */

/* The rows that no bar covers, but never fewer than half. A bar that is not showing has no height. */
swarm_rect swarm_xiaozhi_clear_of_bars(int width, int height, const swarm_rect *bars, size_t bar_count);

/* ---- How it acts ---- */

typedef enum {
    SWARM_XIAOZHI_IDLE = 0,
    SWARM_XIAOZHI_CONNECTING,
    SWARM_XIAOZHI_LISTENING,
    SWARM_XIAOZHI_SPEAKING,
    SWARM_XIAOZHI_FAILED
} swarm_xiaozhi_mode;

/* Starts zeroed. */
typedef struct {
    swarm_xiaozhi_mode mode;
    bool awaits_answer, is_answering;
    uint32_t asked_ms;
} swarm_xiaozhi_turn;

/* Takes an emotion, or the name of one of xiaozhi's icons. */
void swarm_xiaozhi_emote(swarm *face, const char *name);

void swarm_xiaozhi_set_mode(swarm_xiaozhi_turn *turn, swarm_xiaozhi_mode mode, uint32_t now_ms);

/* The server has sent the user's words. */
void swarm_xiaozhi_heard(swarm_xiaozhi_turn *turn, uint32_t now_ms);

/* The face's state. xiaozhi has none for thinking, so that lasts from the user's words to the answer's first sound. */
const char *swarm_xiaozhi_state(swarm_xiaozhi_turn *turn, bool is_sounding, uint32_t now_ms);

#ifdef __cplusplus
}
#endif

#endif
