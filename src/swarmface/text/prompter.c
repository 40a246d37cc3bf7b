#include "prompter.h"

#include "../api/instance.h"

enum {
    /* An emoji follows the words that it is about, and a tag comes before them; a face takes a moment to change. */
    EMOJI_LEAD_MS = 550,
    TAG_LEAD_MS = 180,
    SHORTEST_EMOTION_MS = 600,
    EMOJI_WAIT_MS = 300,   /* for a skin tone or a joiner */
    LINGER_MS = 2200,      /* after the last word */
    OPEN_LINGER_MS = 4500, /* the same, if more pieces may be coming */
    NEARLY_SAID_MS = 600
};

static swarm_name text_of(const swarm_prompter *self) {
    return (swarm_name){self->text, self->bytes};
}

static void restart(swarm_prompter *self, bool is_reply) {
    self->pace = (swarm_pace){.quicker_q8 = self->pace.quicker_q8};
    self->markup = (swarm_markup){0};
    self->page = self->next_cue = 0;
    self->is_reply = is_reply;
    self->edition++;
}

/* An emotion that the program has set since is left alone. */
static void relax(swarm_prompter *self, swarm *face) {
    if (self->emotion != NULL && face->actor.emotion.name == self->emotion)
        swarm_emote_locked(face, swarm_name_of("neutral"), 100);
    self->emotion = NULL;
}

void swarm_prompter_hush(swarm_prompter *self, swarm *face) {
    if (!self->is_reply)
        return;
    relax(self, face);
    restart(self, false);
    self->bytes = 0;
}

swarm_error swarm_prompter_caption(swarm_prompter *self, swarm *face, swarm_name text) {
    if (text.bytes > SWARM_CAPTION_BYTES)
        return SWARM_ERROR_TEXT_TOO_LONG;
    swarm_prompter_hush(self, face);
    if (swarm_store_text(self->text, &self->bytes, swarm_text_trimmed(text))) {
        restart(self, false);
        swarm_pace_add(&self->pace, text_of(self));
    }
    return SWARM_OK;
}

static uint16_t shown_bytes(const swarm_prompter *self) {
    return (uint16_t)swarm_min(swarm_min(self->page, self->next_cue), self->pace.place);
}

static void drop_shown(swarm_prompter *self) {
    uint16_t dropped = shown_bytes(self);
    self->bytes = (uint16_t)(self->bytes - dropped);
    for (size_t i = 0; i < self->bytes; i++)
        self->text[i] = self->text[i + dropped];
    self->page = (uint16_t)(self->page - dropped);
    self->next_cue = (uint16_t)(self->next_cue - dropped);
    self->pace.place = (uint16_t)(self->pace.place - dropped);
}

static void take(swarm_prompter *self, swarm *face, swarm_name piece, swarm_markup_end end) {
    if (self->bytes + self->markup.held_bytes + piece.bytes >= sizeof self->text)
        drop_shown(self);
    swarm_markup_sink sink = {self->text, self->bytes, sizeof self->text, &face->repertoire, false};
    swarm_markup_read(&self->markup, piece, end, &sink);
    swarm_pace_add(&self->pace, (swarm_name){self->text + self->bytes, sink.bytes - self->bytes});
    self->bytes = (uint16_t)sink.bytes;
    self->edition++;
}

/* Whether the reply that shows has had its time, so that the next starts on a clean page. */
static bool is_over(const swarm_prompter *self) {
    bool is_nearly_said = self->pace.was_spoken && self->pace.left_ms <= NEARLY_SAID_MS;
    return !self->is_reply ||
           (self->is_complete && self->markup.held_bytes == 0 && (is_nearly_said || !swarm_prompter_is_acting(self)));
}

swarm_error swarm_prompter_reply(swarm_prompter *self, swarm *face, swarm_name piece, swarm_markup_end end) {
    if (piece.bytes == 0 && (!self->is_reply || end == SWARM_MORE_MAY_COME))
        return SWARM_OK;
    bool is_new = piece.bytes > 0 && is_over(self);
    size_t waiting = is_new ? 0 : (size_t)(self->bytes - shown_bytes(self) + self->markup.held_bytes);
    if (piece.bytes > 0 && (piece.bytes > SWARM_CAPTION_BYTES || waiting + piece.bytes > SWARM_CAPTION_BYTES))
        return SWARM_ERROR_TEXT_TOO_LONG;
    if (is_new) {
        restart(self, true);
        self->bytes = 0;
    } else if (self->is_complete) {
        swarm_markup_next_line(&self->markup);
    }
    take(self, face, piece, end);
    self->is_complete = end != SWARM_MORE_MAY_COME;
    if (piece.bytes > 0)
        self->unfed_ms = self->finished_ms = 0;
    return SWARM_OK;
}

static void act(swarm_prompter *self, swarm *face, const char *cue) {
    swarm_names names = swarm_emotion_names(&face->repertoire);
    swarm_emote_locked(face, swarm_name_of(names.at(names.source, (size_t)(cue[1] | cue[2] << 7))), 100);
    self->emotion_ms = self->emotion == face->actor.emotion.name ? self->emotion_ms : 0;
    self->emotion = face->actor.emotion.name;
}

/* Acts the next cue once the place is near it, and the emotion before has been seen. One that has fallen so far behind
 * that the words are on the next page does not wait. */
static void act_cues(swarm_prompter *self, swarm *face) {
    bool is_heard = self->pace.was_spoken && self->pace.quiet_ms == 0;
    int32_t ahead_ms = (is_heard ? swarm_max(self->pace.early_ms, 0) : 0) - self->pace.into_ms;
    for (size_t at = self->next_cue < self->pace.place ? self->next_cue : self->pace.place; at < self->bytes;) {
        swarm_character character = swarm_read_character(swarm_text_after(text_of(self), at));
        if ((character.traits & SWARM_IS_CUE) != 0 && at >= self->next_cue) {
            int32_t lead_ms = (uint8_t)self->text[at] == SWARM_BYTE_EMOJI ? EMOJI_LEAD_MS : TAG_LEAD_MS;
            bool is_seen = self->emotion == NULL || self->next_cue == 0 || self->emotion_ms >= SHORTEST_EMOTION_MS;
            if ((at > self->pace.place && ahead_ms > lead_ms) || (!is_seen && at >= self->page))
                return;
            act(self, face, self->text + at);
        }
        ahead_ms += at >= self->pace.place ? swarm_usual_ms(character) : 0;
        at += character.bytes;
        self->next_cue = (uint16_t)swarm_max(self->next_cue, (int32_t)at);
        if (at > self->pace.place && ahead_ms > EMOJI_LEAD_MS)
            return;
    }
}

static swarm_hearing hearing_of(const swarm_mouth *mouth) {
    swarm_speech_progress progress =
        mouth->voice != NULL ? mouth->voice->progress(mouth->voice) : (swarm_speech_progress){0};
    return (swarm_hearing){mouth->is_speaking, mouth->silent_ms, progress.fed_ms, progress.fed_ms - progress.heard_ms};
}

void swarm_prompter_advance(swarm_prompter *self, swarm *face, uint32_t step_ms) {
    if (self->bytes == 0 && !self->is_reply)
        return;
    swarm_hearing hearing = hearing_of(&face->actor.mouth);
    swarm_pace_advance(&self->pace, text_of(self), &hearing, step_ms);
    if (!self->is_reply)
        return;
    self->unfed_ms = swarm_aged(self->unfed_ms, step_ms);
    self->emotion_ms = swarm_aged(self->emotion_ms, step_ms);
    if (self->unfed_ms >= EMOJI_WAIT_MS && swarm_markup_holds_emoji(&self->markup))
        take(self, face, swarm_name_of(""), SWARM_LINE_HAS_ENDED);
    act_cues(self, face);
    bool is_busy = swarm_prompter_is_acting(self) || hearing.is_speaking;
    self->finished_ms = is_busy ? 0 : swarm_aged(self->finished_ms, step_ms);
    if (self->markup.held_bytes > 0 && self->unfed_ms >= LINGER_MS) {
        take(self, face, swarm_name_of(""), SWARM_REPLY_HAS_ENDED);
        self->finished_ms = 0;
    } else if (self->finished_ms >= (self->is_complete ? LINGER_MS : OPEN_LINGER_MS)) {
        swarm_prompter_hush(self, face);
    }
}
