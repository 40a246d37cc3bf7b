/* swarmface lipsync: the mouth for each 10 ms of a sound file, as a table. */
#include "command.h"
#include "sound_file.h"
#include "src/swarmface/voice/voice_analyser.h"

static const struct {
    const char *name;
    int opening;
} shapes[SWARM_SHAPES] = {{"rest", 0}, {"closed", 0}, {"teeth", 30}, {"round", 55}, {"open", 100}};

static void print_row(long long at_ms, const uint8_t *blend) {
    int strongest = 0;
    int opening = 0;
    for (int shape = 0; shape < SWARM_SHAPES; shape++) {
        opening += blend[shape] * shapes[shape].opening;
        if (blend[shape] > blend[strongest])
            strongest = shape;
    }
    printf("%lld\t%s\t%d\n", at_ms, shapes[strongest].name, (opening + 127) / 255);
}

static void print_table(const sound *clip) {
    swarm_analyser analyser = {0};
    swarm_resampler_set_format(&analyser.resampler, clip->rate_hz, clip->channels);
    const int16_t *pcm = clip->pcm;
    size_t samples = clip->samples;
    printf("ms\tshape\topen\n");
    for (long long at_ms = -SWARM_LAG_FRAMES * SWARM_FRAME_MS; at_ms * clip->rate_hz < (long long)clip->samples * 1000;
         at_ms += SWARM_FRAME_MS) {
        while (!swarm_analyser_next(&analyser, &pcm, &samples)) { /* the last frames look ahead into silence */
            static const int16_t silence[2];
            pcm = silence;
            samples = 1;
        }
        if (at_ms >= 0)
            print_row(at_ms, analyser.lips.shown.blend);
    }
}

static cli_status run(const cli_arguments *arguments) {
    if (arguments->word_count != 1)
        return cli_misuse("lipsync takes one sound file");
    sound clip;
    char cause[SOUND_CAUSE_BYTES];
    if (!sound_file_read(arguments->words[0], &clip, cause))
        return cli_fail(arguments->words[0], "%s", cause);
    print_table(&clip);
    sound_free(&clip);
    return CLI_DONE;
}

const cli_command cli_lipsync = {
    .name = "lipsync",
    .summary = "Print the mouth's shape and opening for every 10 ms of a sound file.",
    .usage = "AUDIO",
    .run = run,
};
