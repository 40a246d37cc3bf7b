/* Films a face for the Python tests.    camera FACE WIDTH HEIGHT plain|round|one-bit STEP...
 *
 * A step is a command; "+MS", which lets time pass; "frame", which writes the frame in grey to standard output; or
 * "<AHEAD_MS", which starts to feed standard input as 16 kHz sound, that far ahead of what is heard. Each change of
 * emotion is written to standard error, with its time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "swarmface_text.h"

enum { FRAME_MS = 20, FRAME_SAMPLES = 16 * FRAME_MS };

typedef struct {
    swarm_config config;
    swarm *face;
    swarm_voice *voice;
    uint32_t now_ms;
    int unfed_ms; /* of sound that is due; negative before it starts */
    const char *emotion;
} camera;

static void pass(camera *self, long ms) {
    for (; ms > 0; ms -= FRAME_MS) {
        int16_t sound[FRAME_SAMPLES];
        for (; self->unfed_ms > 0; self->unfed_ms -= FRAME_MS) {
            size_t samples = fread(sound, sizeof sound[0], FRAME_SAMPLES, stdin);
            if (swarm_voice_feed(self->voice, sound, samples) != samples)
                exit(2);
        }
        self->unfed_ms += self->unfed_ms == 0 ? FRAME_MS : 0;
        swarm_step(self->face, self->now_ms += FRAME_MS);
        const char *emotion = swarm_get_snapshot(self->face).emotion;
        if (strcmp(emotion, self->emotion) != 0)
            fprintf(stderr, "%u %s\n", self->now_ms, emotion);
        self->emotion = emotion;
    }
}

static void write_frame(const camera *self) {
    for (int y = 0; y < self->config.height; y++) {
        uint8_t row[SWARM_MAX_SIDE];
        swarm_draw(self->face, y, 1, row, sizeof row);
        for (int x = 0; x < self->config.width; x++)
            putchar(self->config.format == SWARM_GREY8 ? row[x] : 255 * (row[x / 8] >> (7 - x % 8) & 1));
    }
}

int main(int count, char **arguments) {
    static uint8_t face_memory[4 << 20], text_memory[6 << 10], voice_memory[8 << 10];
    if (count < 5)
        return 2;
    const swarm_face *face = strcmp(arguments[1], "lumi") == 0 ? &swarm_face_lumi : &swarm_face_nova;
    camera self = {swarm_defaults(face, atoi(arguments[2]), atoi(arguments[3])), .unfed_ms = -1, .emotion = "neutral"};
    self.config.format = strcmp(arguments[4], "one-bit") == 0 ? SWARM_MONO1 : SWARM_GREY8;
    self.config.round = strcmp(arguments[4], "round") == 0;
    if (swarm_init(&self.face, &self.config, face_memory, sizeof face_memory) != SWARM_OK ||
        swarm_text_init(self.face, text_memory, sizeof text_memory) != SWARM_OK ||
        swarm_voice_init(&self.voice, self.face, voice_memory, sizeof voice_memory) != SWARM_OK)
        return 2;
    swarm_step(self.face, 0);
    for (char **step = arguments + 5; *step != NULL; step++) {
        if (**step == '+')
            pass(&self, atoi(*step));
        else if (**step == '<')
            self.unfed_ms = atoi(*step + 1);
        else if (strcmp(*step, "frame") == 0)
            write_frame(&self);
        else if (swarm_command(self.face, *step, NULL, 0) != SWARM_OK)
            return 1;
    }
    return 0;
}
