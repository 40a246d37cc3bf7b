/* The commands of signs, captions and replies. Each reads all its words before it acts. */
#include "../api/line.h"
#include "text.h"

enum { SHOW, CLOCK, TIMER, LEVEL, ICON, HIDE, LAYOUT, CAPTION, REPLY };

static swarm_error done(swarm_answer *answer, swarm_error error) {
    swarm_answer_add(answer, error == SWARM_OK ? "ok" : "error: ");
    swarm_answer_add(answer, error == SWARM_OK ? "" : swarm_error_text(error));
    return error;
}

static swarm_error done_with_icon(swarm_answer *answer, swarm_error error, swarm_name icon) {
    if (error != SWARM_ERROR_UNKNOWN_NAME)
        return done(answer, error);
    swarm_answer_unknown(answer, "icon", icon, swarm_icon_names());
    return error;
}

static swarm_error misused(swarm_answer *answer, int verb) {
    const swarm_text_verb *row = &swarm_text_verbs[verb];
    swarm_answer_add(answer, "error: usage: ");
    swarm_answer_add(answer, row->name);
    swarm_answer_add(answer, row->usage[0] != '\0' ? " " : "");
    swarm_answer_add(answer, row->usage);
    return SWARM_ERROR_COMMAND;
}

static swarm_error is_not(swarm_answer *answer, swarm_name word, const char *wanted) {
    swarm_answer_add(answer, "error: ");
    swarm_answer_add_quoted(answer, word);
    swarm_answer_add(answer, " is not ");
    swarm_answer_add(answer, wanted);
    return SWARM_ERROR_COMMAND;
}

/* Takes the first word off `rest`, which keeps any "#". At a comment the word is empty. */
static swarm_name take_word(swarm_name *rest) {
    swarm_line line = {.at = rest->text, .end = rest->text + rest->bytes};
    swarm_name word = swarm_line_word(&line);
    *rest = (swarm_name){line.at, (size_t)(line.end - line.at)};
    return word;
}

/* Up to three numbers between colons, each after the first of two digits and below 60. Returns how many, or 0. */
static int read_time(swarm_name word, int32_t fields[3]) {
    int count = 0;
    for (size_t start = 0, end = 0; start <= word.bytes; start = ++end) {
        while (end < word.bytes && word.text[end] >= '0' && word.text[end] <= '9')
            end++;
        if (count == 3 || (end < word.bytes && word.text[end] != ':') || (count > 0 && end - start != 2) ||
            !swarm_parse_number((swarm_name){word.text + start, end - start}, 0, count > 0 ? 59 : SWARM_TIMER_SECONDS,
                                &fields[count]))
            return 0;
        count++;
    }
    return count;
}

static swarm_error run_show(swarm *face, swarm_name rest, swarm_answer *answer) {
    return rest.bytes == 0 ? misused(answer, SHOW) : done(answer, swarm_show_named(face, rest));
}

static swarm_error run_clock(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_name time = take_word(&rest);
    int32_t fields[3] = {0, 0, -1};
    if (take_word(&rest).bytes > 0)
        return misused(answer, CLOCK);
    if (time.bytes > 0 && (read_time(time, fields) < 2 || fields[0] > 23))
        return is_not(answer, time, "a time from 00:00 to 23:59:59");
    if (time.bytes > 0)
        return done(answer, swarm_show_clock(face, (int)fields[0], (int)fields[1], (int)fields[2]));
    if (swarm_show_local_clock(face) == SWARM_OK)
        return done(answer, SWARM_OK);
    swarm_answer_add(answer, "error: this program does not know the time; give it as clock HH:MM[:SS]");
    return SWARM_ERROR_COMMAND;
}

static swarm_error run_timer(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_name time = take_word(&rest);
    if (time.bytes == 0)
        return misused(answer, TIMER);
    int32_t fields[3];
    int count = read_time(time, fields);
    int32_t seconds = 0;
    for (int i = 0; i < count; i++)
        seconds = seconds * 60 + fields[i];
    if (count == 0 || seconds > SWARM_TIMER_SECONDS)
        return is_not(answer, time, "SECONDS, M:SS or H:MM:SS, up to 99:59:59");
    return done(answer, swarm_show_timer_named(face, (uint32_t)seconds, rest));
}

static swarm_error run_level(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_name amount = take_word(&rest);
    swarm_name icon = take_word(&rest);
    int32_t number;
    if (amount.bytes == 0 || take_word(&rest).bytes > 0)
        return misused(answer, LEVEL);
    if (!swarm_parse_number(amount, 0, 100, &number))
        return is_not(answer, amount, "a whole number from 0 to 100");
    return done_with_icon(answer, swarm_show_level_named(face, (int)number, icon), icon);
}

static swarm_error run_icon(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_name icon = take_word(&rest);
    return icon.bytes == 0 ? misused(answer, ICON)
                           : done_with_icon(answer, swarm_show_icon_named(face, icon, rest), icon);
}

static swarm_error run_hide(swarm *face, swarm_name rest, swarm_answer *answer) {
    return take_word(&rest).bytes > 0 ? misused(answer, HIDE) : done(answer, swarm_hide(face));
}

static swarm_error run_layout(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_name word = take_word(&rest);
    bool is_alone = swarm_name_is(word, "alone");
    if ((!is_alone && !swarm_name_is(word, "both")) || take_word(&rest).bytes > 0)
        return misused(answer, LAYOUT);
    return done(answer, swarm_set_layout(face, is_alone ? SWARM_LAYOUT_ALONE : SWARM_LAYOUT_BOTH));
}

static swarm_error run_caption(swarm *face, swarm_name rest, swarm_answer *answer) {
    return done(answer, swarm_caption_named(face, rest));
}

static swarm_error run_reply(swarm *face, swarm_name rest, swarm_answer *answer) {
    swarm_error error =
        done(answer, swarm_reply_named(face, rest, rest.bytes > 0 ? SWARM_LINE_HAS_ENDED : SWARM_REPLY_HAS_ENDED));
    if (error == SWARM_ERROR_TEXT_TOO_LONG) {
        swarm_answer_add(answer, ": the part of a reply that is still to be shown may be at most ");
        swarm_answer_add_number(answer, SWARM_CAPTION_BYTES);
        swarm_answer_add(answer, " bytes");
    }
    return error;
}

const swarm_text_verb swarm_text_verbs[SWARM_TEXT_VERBS] = {
    [SHOW] = {"show", "TEXT", run_show},
    [CLOCK] = {"clock", "HH:MM[:SS]", run_clock},
    [TIMER] = {"timer", "SECONDS|M:SS|H:MM:SS [TEXT]", run_timer},
    [LEVEL] = {"level", "AMOUNT [ICON]", run_level},
    [ICON] = {"icon", "NAME [TEXT]", run_icon},
    [HIDE] = {"hide", "", run_hide},
    [LAYOUT] = {"layout", "both|alone", run_layout},
    [CAPTION] = {"caption", "[TEXT]", run_caption},
    [REPLY] = {"reply", "TEXT", run_reply},
};
