#include "utterance.h"

#include <string.h>

#include "cli/input.h"

utterance *utterance_of_stream(sound_stream *stream) {
    utterance *said = g_new0(utterance, 1);
    said->stream = stream;
    return said;
}

void utterance_free(utterance *said) {
    if (!said)
        return;
    speech_job_stop(&said->job);
    sound_stream_free(said->stream);
    g_queue_clear_full(&said->commands, g_free);
    cue_file_free(&said->cues);
    g_free(said->reply);
    g_free(said->words);
    g_free(said);
}

static bool open_sound(utterance *said, sound_source *source, sound_format bare, char *cause) {
    said->stream = sound_stream_new(sound_reader_new(source, bare));
    if (sound_stream_peek(said->stream, &(sound){0}))
        return true;
    g_strlcpy(cause, sound_stream_failure(said->stream), SOUND_CAUSE_BYTES);
    return false;
}

utterance *utterance_of_sound(sound_source *source, sound_format bare, char cause[SOUND_CAUSE_BYTES]) {
    g_autoptr(utterance) said = utterance_of_stream(NULL);
    return open_sound(said, source, bare, cause) ? g_steal_pointer(&said) : NULL;
}

/* The length that a file states is often wrong, so the sound is read through. */
bool utterance_add_cues(utterance *said, sound_source *source, const char *path, char cause[SOUND_CAUSE_BYTES]) {
    g_autoptr(sound_reader) reader = sound_reader_new(source, (sound_format){0});
    g_autofree char *text = cli_read_text(path, CUE_FILE_LIMIT_MIB, cause, SOUND_CAUSE_BYTES);
    if (!text || !cue_file_parse(&said->cues, text, cause))
        return false;
    for (sound piece; sound_reader_next(reader, &piece);) {
    }
    return cue_file_fit(&said->cues, reader->read_ms, cause);
}

bool utterance_start_engine(utterance *said, const scene *shown, char cause[SOUND_CAUSE_BYTES]) {
    g_autofree char *words = g_steal_pointer(&said->words);
    sound_source *source = speech_job_start(&said->job, &shown->engine, words, cause);
    if (!source)
        return false;
    said->stream = sound_stream_new_in_background(sound_reader_new(source, shown->bare_format));
    said->is_streamed = true;
    return true;
}

static void explain_silence(const char *program, char *cause) {
    snprintf(cause, SOUND_CAUSE_BYTES, "%s gave no sound; it must write it to standard output", program);
}

static GBytes *record(const speech_engine *engine, const char *words, char *cause) {
    speech_job job;
    g_autoptr(sound_source) output = speech_job_start(&job, engine, words, cause);
    g_autoptr(sound_source) kept = output ? sound_source_copy(output, cause) : NULL;
    bool is_whole = kept && speech_job_finish(&job, cause);
    speech_job_stop(&job);
    if (!is_whole)
        return NULL;
    g_autoptr(GMappedFile) mapped = kept->size > 0 ? g_mapped_file_new_from_fd(kept->file, FALSE, NULL) : NULL;
    if (!mapped)
        explain_silence(job.program, cause);
    return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

bool utterance_record(utterance *said, const scene *shown, GHashTable *recordings, char cause[SOUND_CAUSE_BYTES]) {
    g_autofree char *words = g_steal_pointer(&said->words);
    GBytes *recording = g_hash_table_lookup(recordings, words);
    if (!recording) {
        recording = record(&shown->engine, words, cause);
        if (!recording)
            return false;
        g_hash_table_insert(recordings, g_strdup(words), recording);
    }
    /* An engine may find nothing to say in some words, such as "...". */
    said->stream = sound_stream_new(sound_reader_new(sound_source_of_memory(recording), shown->bare_format));
    return true;
}

bool utterance_finish(utterance *said, char cause[SOUND_CAUSE_BYTES]) {
    const char *failure = said->stream ? sound_stream_failure(said->stream) : NULL;
    if (said->job.id > 0 && !speech_job_finish(&said->job, cause))
        return false;
    if (!failure || (said->reply && !said->job.program))
        return true;
    if (said->job.program && said->given_ms == 0)
        explain_silence(said->job.program, cause);
    else
        g_strlcpy(cause, failure, SOUND_CAUSE_BYTES);
    return false;
}
