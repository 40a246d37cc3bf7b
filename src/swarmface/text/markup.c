#include "markup.h"

#include "../actor/emoji.h"

enum { NOTHING, LINK_ADDRESS, FENCE_LANGUAGE };

/* One look at the start of what is held. Each rule returns the bytes that it used, or 0 to wait for more. */
typedef struct {
    swarm_markup *state;
    swarm_markup_sink *sink;
    swarm_name text;
    swarm_markup_end end;
} reading;

static void put(reading *self, swarm_name text) {
    swarm_markup_sink *sink = self->sink;
    if (sink->bytes + text.bytes > sink->room) {
        sink->room = sink->bytes;
        self->state->bracket_back = 0;
        return;
    }
    for (size_t i = 0; i < text.bytes; i++)
        sink->text[sink->bytes++] = text.text[i];
    size_t back = self->state->bracket_back + text.bytes;
    self->state->bracket_back = (uint16_t)(back > text.bytes && back <= UINT8_MAX ? back : 0);
}

/* Writes `bytes` as they are, after any blank that is owed. An emoji leaves no blank before a full stop. */
static size_t keep(reading *self, size_t from, size_t bytes) {
    swarm_markup *state = self->state;
    swarm_name kept = {self->text.text + from, bytes};
    uint16_t traits = swarm_read_character(kept).traits;
    bool is_needless = (state->is_after_cue && (traits & SWARM_IS_CLOSING) != 0) ||
                       (state->gap == ' ' && (traits & state->last_traits & SWARM_IS_WIDE) != 0);
    if (state->gap != 0 && state->has_words && !is_needless)
        put(self, (swarm_name){&state->gap, 1});
    if ((traits & SWARM_IS_BROKEN) == 0 || !self->sink->is_plain)
        put(self, kept);
    state->gap = 0;
    state->last_traits = traits;
    state->has_words = state->is_mid_line = true;
    state->is_after_cue = false;
    return from + bytes;
}

static void put_cue(reading *self, uint8_t kind, int emotion) {
    char cue[SWARM_CUE_BYTES] = {(char)kind, (char)(emotion & 0x7F), (char)(emotion >> 7 & 0x7F)};
    self->state->is_after_cue = true;
    if (emotion >= 0 && !self->sink->is_plain)
        put(self, (swarm_name){cue, sizeof cue});
}

static bool must_wait(const reading *self, size_t for_byte) {
    return for_byte >= self->text.bytes && self->end == SWARM_MORE_MAY_COME;
}

/* The end of the text counts as a blank. */
static char byte_at(const reading *self, size_t at) {
    return (char)(at < self->text.bytes ? self->text.text[at] : ' ');
}

static uint16_t traits_at(const reading *self, size_t at) {
    return at < self->text.bytes ? swarm_read_character(swarm_text_after(self->text, at)).traits : SWARM_IS_BLANK;
}

static size_t read_tag(reading *self) {
    size_t close = 1;
    while (close < self->text.bytes && byte_at(self, close) != ']' && byte_at(self, close) != '[')
        close++;
    swarm_name name = swarm_text_trimmed((swarm_name){self->text.text + 1, close - 1});
    if (close == self->text.bytes && self->end != SWARM_REPLY_HAS_ENDED)
        return 0;
    int emotion =
        byte_at(self, close) == ']' && name.bytes > 0 ? swarm_emotion_index(self->sink->repertoire, name) : -1;
    if (emotion >= 0 && must_wait(self, close + 1))
        return 0;
    if (emotion >= 0 && byte_at(self, close + 1) != '(') {
        put_cue(self, SWARM_BYTE_TAG, emotion);
        return close + 1;
    }
    keep(self, 0, 1);
    self->state->bracket_back = 1;
    return 1;
}

/* Of [words](address) only the words are kept, so the bracket that was written is taken back. */
static size_t read_link_end(reading *self) {
    size_t back = self->state->bracket_back;
    swarm_markup_sink *sink = self->sink;
    if (back > 0 && must_wait(self, 1))
        return 0;
    self->state->bracket_back = 0;
    if (back == 0 || byte_at(self, 1) != '(')
        return keep(self, 0, 1);
    if (back <= sink->bytes && sink->text[sink->bytes - back] == '[') {
        sink->text[sink->bytes - back] = (char)SWARM_BYTE_NOTHING;
        for (size_t at = sink->bytes - back; sink->is_plain && at + 1 < sink->bytes; at++)
            sink->text[at] = sink->text[at + 1];
        sink->bytes -= sink->is_plain;
    }
    self->state->skipping = LINK_ADDRESS;
    return 2;
}

static bool is_markdown(const reading *self, char mark, size_t count) {
    const swarm_markup *state = self->state;
    uint16_t before = state->gap != 0 || !state->has_words ? SWARM_IS_BLANK : state->last_traits;
    uint16_t after = traits_at(self, count);
    bool stands_alone = (after & SWARM_IS_BLANK) != 0;
    bool starts_line = !state->is_mid_line && stands_alone; /* a heading, a bullet, a quotation or a rule */
    bool is_spaced = stands_alone && (before & SWARM_IS_BLANK) != 0 && count == 1 && !state->is_after_cue;
    uint16_t in_word = SWARM_IS_LETTER | SWARM_IS_DIGIT;
    switch (mark) {
    case '*':
        return starts_line || !(is_spaced || (count == 1 && (before & after & SWARM_IS_DIGIT) != 0));
    case '_':
        return starts_line || !(is_spaced || ((before & in_word) != 0 && (after & in_word) != 0));
    case '~':
        return count == 2;
    default:
        return mark == '`' || starts_line;
    }
}

static size_t read_marks(reading *self) {
    char mark = byte_at(self, 0);
    size_t count = 1;
    while (byte_at(self, count) == mark)
        count++;
    if (must_wait(self, count) || ((traits_at(self, count) & SWARM_IS_CUT) != 0 && self->end == SWARM_MORE_MAY_COME))
        return 0;
    if (!is_markdown(self, mark, count))
        return keep(self, 0, count);
    if (mark == '`' && count >= 3 && !self->state->is_mid_line)
        self->state->skipping = FENCE_LANGUAGE;
    return count;
}

static size_t read_escape(reading *self) {
    if (must_wait(self, 1))
        return 0;
    for (const char *mark = "*_`#[]~"; *mark != '\0'; mark++) {
        if (byte_at(self, 1) == *mark)
            return keep(self, 1, 1);
    }
    return keep(self, 0, 1);
}

static size_t read_beyond_ascii(reading *self, swarm_character first) {
    const char *emotion = NULL;
    size_t bytes = (first.traits & SWARM_IS_BROKEN) == 0 ? swarm_emoji_at(self->text, &emotion) : 0;
    if (bytes == 0)
        return keep(self, 0, first.bytes);
    bool is_cut = (traits_at(self, bytes) & SWARM_IS_CUT) != 0;
    if (must_wait(self, bytes) || (is_cut && self->end != SWARM_REPLY_HAS_ENDED))
        return 0;
    put_cue(self, SWARM_BYTE_EMOJI, swarm_emotion_index(self->sink->repertoire, (swarm_name){self->text.text, bytes}));
    return bytes;
}

static size_t read_next(reading *self) {
    swarm_markup *state = self->state;
    swarm_character first = swarm_read_character(self->text);
    if ((first.traits & SWARM_IS_CUT) != 0 && self->end != SWARM_REPLY_HAS_ENDED)
        return 0;
    if (state->skipping != NOTHING && first.code != '\n') {
        if (first.code == (state->skipping == LINK_ADDRESS ? ')' : ' '))
            state->skipping = NOTHING;
        return first.bytes;
    }
    if ((first.traits & (SWARM_IS_BLANK | SWARM_IS_OPENING)) == SWARM_IS_BLANK) {
        state->skipping = NOTHING;
        state->gap = first.code == '\n' || state->gap == '\n' ? '\n' : ' ';
        state->is_mid_line = state->is_mid_line && first.code != '\n';
        return first.bytes;
    }
    switch (first.code) {
    case '[':
        return read_tag(self);
    case ']':
        return read_link_end(self);
    case '\\':
        return read_escape(self);
    case '#':
    case '>':
    case '-':
    case '+':
        return state->is_mid_line ? keep(self, 0, 1) : read_marks(self);
    case '*':
    case '_':
    case '~':
    case '`':
        return read_marks(self);
    case 0xFEFF: /* a byte-order mark */
        return first.bytes;
    default:
        return first.code < ' ' ? 1 : first.code < 0x80 ? keep(self, 0, 1) : read_beyond_ascii(self, first);
    }
}

/* When there is no room to hold more, what is first is decided as if the reply ended. */
static void settle(swarm_markup *markup, swarm_markup_end end, swarm_markup_sink *sink) {
    while (markup->held_bytes > 0) {
        reading self = {markup,
                        sink,
                        {markup->held, markup->held_bytes},
                        markup->held_bytes == SWARM_HELD_BYTES ? SWARM_REPLY_HAS_ENDED : end};
        size_t used = read_next(&self);
        if (used == 0)
            return;
        markup->held_bytes = (uint8_t)(markup->held_bytes - used);
        for (size_t i = 0; i < markup->held_bytes; i++)
            markup->held[i] = markup->held[i + used];
    }
}

void swarm_markup_read(swarm_markup *markup, swarm_name piece, swarm_markup_end end, swarm_markup_sink *sink) {
    for (size_t i = 0; i < piece.bytes; i++) {
        markup->held[markup->held_bytes++] = swarm_stored_byte(piece.text[i]);
        settle(markup, SWARM_MORE_MAY_COME, sink);
    }
    if (end != SWARM_MORE_MAY_COME)
        settle(markup, end, sink);
}

void swarm_markup_next_line(swarm_markup *markup) {
    if (markup->held_bytes > 0)
        return;
    markup->gap = markup->gap != 0 ? markup->gap : ' ';
    markup->is_mid_line = false;
    markup->skipping = NOTHING;
}

bool swarm_markup_holds_emoji(const swarm_markup *markup) {
    const char *emotion = NULL;
    return markup->held_bytes > 0 &&
           swarm_emoji_at((swarm_name){markup->held, markup->held_bytes}, &emotion) == markup->held_bytes;
}
