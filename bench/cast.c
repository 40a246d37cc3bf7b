#include "cast.h"

#include "machine/machine.h"
#include "tests/voice/babble.h"

enum { CHUNK_MS = 10, CHUNK_SAMPLES = 16 * CHUNK_MS };

static swarm_voice *voice;
static babble speaker;

swarm *cast_face(const swarm_config *config) {
    static uint8_t memory[8 << 20], voice_memory[16 << 10];
    swarm *face = NULL;
    speaker = (babble){0};
    swarm_error error = swarm_init(&face, config, memory, sizeof memory);
    if (error == SWARM_OK)
        error = swarm_voice_init(&voice, face, voice_memory, sizeof voice_memory);
    if (error == SWARM_OK)
        return face;
    print_line(swarm_error_text(error), NULL, 0);
    return NULL;
}

void cast_text(swarm *face) {
    static uint8_t memory[16 << 10];
    swarm_text_init(face, memory, sizeof memory);
}

bool cast_run_cues(swarm *face, const cue **next, uint32_t now_ms) {
    static char reply[SWARM_REPLY_BYTES];
    for (; (*next)->command && (*next)->at_ms <= now_ms; ++*next)
        if (swarm_command(face, (*next)->command, reply, sizeof reply) != SWARM_OK) {
            print_line(reply, NULL, 0);
            return false;
        }
    return true;
}

uint32_t cast_speak(uint32_t duration_ms) {
    static int16_t pcm[CHUNK_SAMPLES];
    uint32_t cost = 0;
    for (uint32_t fed_ms = 0; fed_ms < duration_ms; fed_ms += CHUNK_MS) {
        babble_fill(&speaker, pcm, CHUNK_SAMPLES);
        uint32_t start = machine_clock();
        swarm_voice_feed(voice, pcm, CHUNK_SAMPLES);
        cost += machine_clock() - start;
    }
    return cost;
}
