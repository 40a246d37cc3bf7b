/* Reads mono 16-bit PCM from standard input, at the rate given, and writes each frame's swarm_speech as bytes. */
#include <stdio.h>
#include <stdlib.h>

#include "src/swarmface/voice/voice_analyser.h"

int main(int count, char **words) {
    if (count != 2)
        return 2;
    static swarm_analyser analyser;
    swarm_resampler_set_format(&analyser.resampler, (uint32_t)strtoul(words[1], NULL, 10), 1);
    int16_t chunk[4096];
    int frames = 0;
    for (size_t samples; (samples = fread(chunk, sizeof *chunk, sizeof chunk / sizeof *chunk, stdin)) > 0;)
        for (const int16_t *pcm = chunk; swarm_analyser_next(&analyser, &pcm, &samples);)
            if (++frames > SWARM_LAG_FRAMES)
                fwrite(&analyser.lips.shown, sizeof analyser.lips.shown, 1, stdout);
    return 0;
}
