#include "speech.h"

#include <math.h>
#include <string.h>

#include "swarmface_text.h"

enum { ENGINES_AT_ONCE = 2 }; /* the next sentence is made while this one is heard */

void speech_open(speech *speaker, const scene *shown, audience listeners) {
    *speaker =
        (speech){.scene = shown, .playback.audience = listeners, .live = utterance_of_stream(sound_stream_new_empty())};
    speaker->live->is_streamed = true;
}

void speech_close(speech *speaker) {
    g_queue_clear_full(&speaker->turns, (GDestroyNotify)utterance_free);
    g_queue_clear_full(&speaker->due, g_free);
    g_clear_pointer(&speaker->live, utterance_free);
    playback_free(&speaker->playback);
}

static void act_reply(speech *speaker, const utterance *said) {
    if (!said->reply)
        return;
    swarm_reply(speaker->playback.face, said->reply, strlen(said->reply));
    swarm_reply_end(speaker->playback.face);
}

void speech_attach(speech *speaker, swarm *face, uint32_t now_ms) {
    playback_attach(&speaker->playback, face, now_ms);
    if (speaker->playing) {
        speaker->playing->next_cue = 0;
        act_reply(speaker, speaker->playing);
    }
}

static void drop_sound(speech *speaker, uint32_t now_ms) {
    playback_stop(&speaker->playback, now_ms);
    speaker->playing = NULL;
    g_queue_clear_full(&speaker->turns, (GDestroyNotify)utterance_free);
    g_queue_clear_full(&speaker->live->commands, g_free);
    sound_stream_drop(speaker->live->stream);
}

void speech_hush(speech *speaker, uint32_t now_ms) {
    drop_sound(speaker, now_ms);
    g_queue_clear_full(&speaker->due, g_free);
    swarm_do(speaker->playback.face, SWARM_HUSH);
}

/* A reply that was given just before a sound belongs to it, so only one that came with the old sound is dropped. */
void speech_say(speech *speaker, utterance *said, uint32_t now_ms) {
    const utterance *cut_off = speaker->playing;
    if (cut_off && (cut_off->reply || cut_off->cues.cues))
        swarm_do(speaker->playback.face, SWARM_HUSH);
    drop_sound(speaker, now_ms);
    swarm_viseme(speaker->playback.face, "oculus", "sil", 0);
    speech_say_next(speaker, said, now_ms);
}

void speech_say_next(speech *speaker, utterance *said, uint32_t now_ms) {
    g_queue_push_tail(&speaker->turns, said);
    speech_continue(speaker, now_ms);
}

void speech_follow_pipe(speech *speaker, sound_reader *reader) {
    sound_stream_free(speaker->live->stream);
    speaker->live->stream = sound_stream_new_in_background(reader);
}

void speech_push(speech *speaker, const sound *piece) {
    sound_stream_push(speaker->live->stream, piece);
}

double speech_pushed_ms(const speech *speaker) {
    return sound_stream_waiting_ms(speaker->live->stream);
}

bool speech_is_busy(const speech *speaker) {
    return speaker->playing || speaker->turns.length > 0 || speech_pushed_ms(speaker) > 0;
}

void speech_overhear(speech *speaker, const sound *piece) {
    if (!speaker->playing)
        playback_overhear(&speaker->playback, piece);
}

bool speech_queue(speech *speaker, const char *command, const script_line *from) {
    utterance *last = speaker->turns.tail ? speaker->turns.tail->data : speaker->live;
    if (last->commands.length >= SPEECH_MAX_WAITING)
        return false;
    size_t bytes = strlen(command) + 1;
    queued_command *queued = g_malloc(sizeof *queued + bytes);
    queued->at_ms = last == speaker->live ? last->given_ms + speech_pushed_ms(speaker) : (double)INFINITY;
    queued->from = from;
    memcpy(queued->text, command, bytes);
    g_queue_push_tail(&last->commands, queued);
    return true;
}

static void release_commands(speech *speaker, utterance *said, double heard_ms) {
    const double rounding_ms = 1;
    while (said->commands.head && ((queued_command *)said->commands.head->data)->at_ms <= heard_ms + rounding_ms)
        g_queue_push_tail(&speaker->due, g_queue_pop_head(&said->commands));
}

static void queue_cues(speech *speaker, utterance *said, double heard_ms) {
    const GArray *cues = said->cues.cues;
    for (; cues && said->next_cue < cues->len; said->next_cue++) {
        const mouth_cue *cue = &g_array_index(cues, mouth_cue, said->next_cue);
        bool is_over = said->next_cue + 1 < cues->len && cue[1].at_ms <= heard_ms;
        double delay_ms = MAX(cue->at_ms - heard_ms, 0);
        if (!is_over && (delay_ms > PLAYBACK_AHEAD_MS || swarm_viseme(speaker->playback.face, said->cues.set, cue->name,
                                                                      (uint32_t)lround(delay_ms)) != SWARM_OK))
            return;
    }
}

static void fail(speech *speaker, const char *cause) {
    cli_fail(NULL, "cannot speak: %s", cause);
    speaker->has_failed = true;
}

static void start_engines(speech *speaker) {
    const GList *turn = speaker->turns.head;
    for (int i = 0; turn && i < ENGINES_AT_ONCE; i++, turn = turn->next) {
        utterance *said = turn->data;
        char cause[SOUND_CAUSE_BYTES];
        if (said->words && !utterance_start_engine(said, speaker->scene, cause))
            fail(speaker, cause);
    }
}

static void start_run(speech *speaker, utterance *said, sound_format format, uint32_t now_ms) {
    playback_start(&speaker->playback, format, said->is_streamed, !said->cues.cues, now_ms);
    speaker->playing = said;
    if (!said->has_started)
        act_reply(speaker, said);
    said->has_started = true;
}

static void play(speech *speaker, utterance *said, uint32_t now_ms) {
    playback *run = &speaker->playback;
    bool gives_way = said == speaker->live && speaker->turns.length > 0;
    sound piece;
    if (!gives_way && sound_stream_peek(said->stream, &piece) && (!run->is_playing || playback_has_run_dry(run)))
        start_run(speaker, said, piece.format, now_ms);
    for (size_t taken = 1; run->is_playing && !gives_way && taken > 0 && sound_stream_peek(said->stream, &piece);) {
        taken = playback_give(run, &piece, now_ms);
        said->given_ms += sound_ms(piece.format, taken);
        sound_stream_take(said->stream, taken);
    }
    playback_continue(run, now_ms);
    double heard_ms = said->given_ms - playback_left_ms(run, now_ms);
    queue_cues(speaker, said, heard_ms);
    release_commands(speaker, said, heard_ms);
    speaker->playing = run->is_playing ? said : NULL;
}

/* A reply that got no sound is still acted. */
static void end_turn(speech *speaker) {
    g_autoptr(utterance) said = g_queue_pop_head(&speaker->turns);
    char cause[SOUND_CAUSE_BYTES];
    if (!utterance_finish(said, cause))
        fail(speaker, cause);
    if (!said->has_started)
        act_reply(speaker, said);
    release_commands(speaker, said, (double)INFINITY);
}

void speech_continue(speech *speaker, uint32_t now_ms) {
    if (speaker->playing)
        play(speaker, speaker->playing, now_ms);
    start_engines(speaker);
    while (!speaker->playing) {
        utterance *said = speaker->turns.head ? speaker->turns.head->data : speaker->live;
        if (said->stream)
            play(speaker, said, now_ms);
        if (speaker->playing || said == speaker->live || (said->stream && !sound_stream_has_ended(said->stream)))
            return;
        end_turn(speaker);
        start_engines(speaker);
    }
}
