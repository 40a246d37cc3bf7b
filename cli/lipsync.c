/* swarmface lipsync: the mouth for each 10 ms of a sound file, as a table. */
#include "command.h"
#include "sound/reader.h"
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

typedef struct {
    swarm_analyser analyser;
    sound_format format;
    long long next_ms;
} table;

/* The analyser is a few frames behind the sound, so its first ones describe the time before it. */
static void print_rows(table *rows, sound piece) {
    if (!sound_formats_match(piece.format, rows->format))
        swarm_resampler_set_format(&rows->analyser.resampler, piece.format.rate_hz, piece.format.channels);
    rows->format = piece.format;
    for (; swarm_analyser_next(&rows->analyser, &piece.pcm, &piece.samples); rows->next_ms += SWARM_FRAME_MS)
        if (rows->next_ms >= 0)
            print_row(rows->next_ms, rows->analyser.lips.shown.blend);
}

static void print_table(sound_reader *reader) {
    static const int16_t silence[2];
    const double rounding_ms = 0.001;
    table rows = {.next_ms = -SWARM_LAG_FRAMES * SWARM_FRAME_MS};
    for (sound piece; !ferror(stdout) && sound_reader_next(reader, &piece);) {
        if (rows.format.rate_hz == 0)
            printf("ms\tshape\topen\n");
        print_rows(&rows, piece);
    }
    while (reader->read_ms > 0 && (double)rows.next_ms < reader->read_ms - rounding_ms && !*reader->cause)
        print_rows(&rows, (sound){rows.format, silence, 1});
}

static cli_status run(const cli_arguments *arguments) {
    if (arguments->word_count != 1)
        return cli_misuse("lipsync takes one sound file");
    const char *path = arguments->words[0];
    char cause[SOUND_CAUSE_BYTES];
    sound_source *source = sound_source_open(path, cause);
    if (!source)
        return cli_fail(path, "%s", cause);
    g_autoptr(sound_reader) reader = sound_reader_new(source, (sound_format){0});
    print_table(reader);
    return *reader->cause ? cli_fail(path, "%s", reader->cause) : CLI_DONE;
}

const cli_command cli_lipsync = {
    .name = "lipsync",
    .summary = "Print the mouth's shape and opening for every 10 ms of a sound file.",
    .usage = "AUDIO",
    .run = run,
};
