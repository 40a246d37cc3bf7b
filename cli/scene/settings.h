/* The latest command of each kind that has a lasting effect, so that a new face can take an old one's place. */
#ifndef CLI_SETTINGS_H
#define CLI_SETTINGS_H

#include <glib.h>

#include "swarmface.h"

enum { SETTING_KINDS = 16 };

/* Starts all zero. */
typedef struct {
    char *lines[SETTING_KINDS];
    uint32_t given_ms[SETTING_KINDS];
} settings;

void settings_note(settings *kept, const char *line, uint32_t now_ms);
void settings_free(settings *kept);

/* Brings a face that has not been stepped to where the old one was at `now_ms`. */
void settings_restore(const settings *kept, swarm *face, swarm_phase phase, uint32_t now_ms);

#endif
