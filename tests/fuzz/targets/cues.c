/* A cue file: a refusal has a one-line message, and what is read is in order and ends within its sound. */
#include "cli/sound/cue_file.h"
#include "fuzz.h"

enum { SOUND_MS = 5000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char cause[SOUND_CAUSE_BYTES] = "";
    g_autofree char *text = g_strndup((const char *)data, size);
    cue_file read;
    if (cue_file_parse(&read, text, cause) && cue_file_fit(&read, SOUND_MS, cause)) {
        const mouth_cue *cues = &g_array_index(read.cues, mouth_cue, 0);
        REQUIRE(read.set && cues[0].at_ms >= 0 && cues[read.cues->len - 1].at_ms == SOUND_MS);
        for (guint i = 1; i < read.cues->len; i++)
            REQUIRE(cues[i - 1].at_ms <= cues[i].at_ms);
    } else {
        REQUIRE(*cause && !strpbrk(cause, "\r\n\x1b"));
    }
    cue_file_free(&read);
    return 0;
}
