#include "swarm_xiaozhi.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum {
    SPARE_INTERNAL = 40 * 1024, /* for a conversation's connection and buffers */
    SPARE_PSRAM = 256 * 1024,
    FEWER_PARTICLES = 6000,
    LONGEST_THOUGHT_MS = 20000
};

static size_t bytes_of(const swarm_xiaozhi_plan *plan, swarm_config config) {
    config.face = *plan->face;
    config.particles = plan->particles;
    size_t bytes = swarm_memory_needed(&config);
    return bytes == 0 ? 0 : bytes + swarm_voice_memory_needed() + (plan->has_icons ? swarm_text_memory_needed() : 0);
}

static bool fits(const swarm_xiaozhi_plan *plan, swarm_config config, swarm_xiaozhi_ram ram) {
    if (plan->is_in_psram)
        return ram.psram_bytes >= plan->bytes + SPARE_PSRAM;
    /* Some boards need nearly all their internal RAM to start, so the face waits to see what is left. */
    if (!ram.has_settled)
        return false;
    size_t band_bytes = (size_t)config.width * SWARM_BAND_ROWS * (config.background == SWARM_CLEAR ? 4U : 2U);
    return ram.internal_bytes >= plan->bytes + band_bytes + SPARE_INTERNAL;
}

swarm_xiaozhi_plan swarm_xiaozhi_choose(const swarm_face *wanted, swarm_config config, swarm_xiaozhi_ram ram,
                                        int skipped) {
    const swarm_xiaozhi_plan plans[] = {{.face = wanted, .has_icons = true},
                                        {.face = wanted, .has_icons = true, .is_in_psram = true},
                                        {.face = wanted, .has_icons = true, .particles = FEWER_PARTICLES},
                                        {.face = &swarm_face_lumi, .has_icons = true},
                                        {.face = &swarm_face_lumi}};
    for (size_t i = 0; i < COUNT(plans); i++) {
        swarm_xiaozhi_plan plan = plans[i];
        plan.bytes = bytes_of(&plan, config);
        if (plan.bytes > 0 && fits(&plan, config, ram) && skipped-- == 0)
            return plan;
    }
    return (swarm_xiaozhi_plan){0};
}

swarm_rect swarm_xiaozhi_clear_of_bars(int width, int height, const swarm_rect *bars, size_t bar_count) {
    int top = 0, bottom = height;
    for (const swarm_rect *bar = bars; bar < bars + bar_count; bar++) {
        bool is_upper = 2 * bar->y + bar->height < height;
        if (bar->height > 0 && is_upper && bar->y + bar->height > top)
            top = bar->y + bar->height;
        if (bar->height > 0 && !is_upper && bar->y < bottom)
            bottom = bar->y;
    }
    int least = height / 2 > SWARM_MIN_SIDE ? height / 2 : SWARM_MIN_SIDE;
    if (top > height - least)
        top = height - least;
    if (bottom < top + least)
        bottom = top + least;
    return (swarm_rect){0, (int16_t)top, (int16_t)width, (int16_t)(bottom - top)};
}

void swarm_xiaozhi_emote(swarm *face, const char *name) {
    static const struct {
        const char *theirs, *icon, *emotion;
    } icons[] = {{"gear", "gear", "neutral"},         {"link", "link", "neutral"},
                 {"download", "download", "neutral"}, {"cloud_download", "download", "neutral"},
                 {"warning", "warning", "surprised"}, {"cloud_off", "cloud-off", "sad"},
                 {"cancel", "cross", "sad"}};
    for (size_t i = 0; i < COUNT(icons); i++) {
        if (strcmp(name, icons[i].theirs) == 0) {
            swarm_show_icon(face, icons[i].icon, NULL);
            swarm_emote(face, icons[i].emotion, 100);
            return;
        }
    }
    swarm_hide(face);
    /* Such as robot_2, its picture of itself, and the names of some boards' own pictures. */
    if (swarm_emote(face, name, 100) != SWARM_OK)
        swarm_emote(face, "neutral", 100);
}

void swarm_xiaozhi_heard(swarm_xiaozhi_turn *turn, uint32_t now_ms) {
    turn->awaits_answer = true;
    turn->asked_ms = now_ms;
}

void swarm_xiaozhi_set_mode(swarm_xiaozhi_turn *turn, swarm_xiaozhi_mode mode, uint32_t now_ms) {
    if (mode == turn->mode)
        return;
    turn->mode = mode;
    /* Some servers say that they are speaking as soon as they have the question. */
    turn->awaits_answer = mode == SWARM_XIAOZHI_SPEAKING;
    turn->asked_ms = now_ms;
}

const char *swarm_xiaozhi_state(swarm_xiaozhi_turn *turn, bool is_sounding, uint32_t now_ms) {
    static const char *const states[] = {"idle", "thinking", "listening", "speaking", "error"};
    /* It turns to listening when the last of the answer has arrived, which is before that has been played. */
    turn->is_answering = is_sounding && (turn->is_answering || turn->mode == SWARM_XIAOZHI_SPEAKING);
    if (turn->is_answering || now_ms - turn->asked_ms >= LONGEST_THOUGHT_MS)
        turn->awaits_answer = false;
    return turn->is_answering ? "speaking" : turn->awaits_answer ? "thinking" : states[turn->mode];
}
