#include "settings.h"

#include <string.h>

enum { SETTLE_STEPS = 12, SETTLE_STEP_MS = 250, SETTLE_MS = SETTLE_STEPS * SETTLE_STEP_MS, SIGN = 0 };

static const char *const kinds[SETTING_KINDS] = {
    [SIGN] = " show clock timer icon hide ",
    " layout ",
    " caption reply speak ",
    " emotion ",
    " state ",
    " palette ",
    " tint ",
    " brightness ",
    " idle ",
    " dance ",
    " look ",
    " turn ",
    " eyes ",
    " mouth ",
    " events ",
};

void settings_note(settings *kept, const char *line, uint32_t now_ms) {
    while (*line && !g_ascii_isalpha(*line))
        line++;
    g_autoptr(GString) verb = g_string_new(" ");
    for (const char *at = line; g_ascii_isalpha(*at); at++)
        g_string_append_c(verb, g_ascii_tolower(*at));
    g_string_append_c(verb, ' ');
    bool passes = strstr(" reply speak ", verb->str) != NULL; /* these replace a caption, and then go */
    for (size_t kind = 0; kind < SETTING_KINDS; kind++) {
        if (!kinds[kind] || !strstr(kinds[kind], verb->str))
            continue;
        g_free(kept->lines[kind]);
        kept->lines[kind] = passes ? NULL : g_strdup(line);
        kept->given_ms[kind] = now_ms;
    }
}

void settings_free(settings *kept) {
    for (size_t kind = 0; kind < SETTING_KINDS; kind++)
        g_clear_pointer(&kept->lines[kind], g_free);
}

/* The new face lives through the last 3 s unseen, so that by now it has eased into the settings, or fallen asleep.
 * A sign is given at its own time, since a timer counts from then. */
void settings_restore(const settings *kept, swarm *face, swarm_phase phase, uint32_t now_ms) {
    const char *sign = kept->lines[SIGN];
    uint32_t sign_age_ms = now_ms - kept->given_ms[SIGN];
    if (sign && sign_age_ms > SETTLE_MS) {
        swarm_step(face, kept->given_ms[SIGN]);
        swarm_command(face, g_steal_pointer(&sign), NULL, 0);
    }
    swarm_step(face, now_ms - SETTLE_MS);
    for (size_t kind = SIGN + 1; kind < SETTING_KINDS; kind++)
        if (kept->lines[kind])
            swarm_command(face, kept->lines[kind], NULL, 0);
    if (phase == SWARM_FLYING)
        swarm_do(face, SWARM_SCATTER);
    if (phase == SWARM_FADING || phase == SWARM_ASLEEP)
        swarm_do(face, SWARM_SLEEP);
    for (uint32_t left = SETTLE_STEPS; left-- > 0;) {
        if (sign && sign_age_ms >= left * SETTLE_STEP_MS) {
            swarm_step(face, kept->given_ms[SIGN]);
            swarm_command(face, g_steal_pointer(&sign), NULL, 0);
        }
        swarm_step(face, now_ms - left * SETTLE_STEP_MS);
    }
    while (swarm_next_event(face)) { /* none of that is news */
    }
}
