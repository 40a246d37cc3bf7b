/* The public calls: each checks its arguments, then changes the sign or the caption under the lock. */
#include "../api/instance.h"
#include "text.h"

static swarm_text *text_of(swarm *face) {
    return (swarm_text *)face->text;
}

/* Learns that a string is too long without reading it all. */
static swarm_name up_to(const char *text, size_t most_bytes) {
    swarm_name name = {text != NULL ? text : "", 0};
    while (name.bytes <= most_bytes && name.text[name.bytes] != '\0')
        name.bytes++;
    return name;
}

/* Takes the lock, unless it returns an error: that there is no text, or else the caller's own. */
static swarm_error enter(swarm *face, swarm_error error) {
    if (face->text == NULL)
        return SWARM_ERROR_NO_TEXT;
    if (error == SWARM_OK)
        swarm_enter(face);
    return error;
}

/* The snapshot tells of a new sign at once, not only after the next step. */
static swarm_error leave_sign(swarm *face) {
    face->text_request.sign = swarm_sign_name(&text_of(face)->sign);
    return swarm_leave(face);
}

static swarm_error check_words(swarm_name words) {
    return words.bytes > SWARM_SIGN_BYTES ? SWARM_ERROR_TEXT_TOO_LONG : SWARM_OK;
}

static swarm_error show(swarm *face, uint8_t icon, swarm_name words, swarm_error error) {
    if ((error = enter(face, error != SWARM_OK ? error : check_words(words))) != SWARM_OK)
        return error;
    words = swarm_text_trimmed(words);
    swarm_sign_kind kind = icon != 0 ? SWARM_SIGN_ICON : words.bytes > 0 ? SWARM_SIGN_TEXT : SWARM_SIGN_NONE;
    swarm_sign_set(&text_of(face)->sign, kind, icon, words);
    return leave_sign(face);
}

swarm_error swarm_show_named(swarm *face, swarm_name text) {
    return show(face, 0, text, SWARM_OK);
}

swarm_error swarm_show(swarm *face, const char *text) {
    return swarm_show_named(face, up_to(text, SWARM_SIGN_BYTES));
}

swarm_error swarm_hide(swarm *face) {
    return swarm_show(face, "");
}

swarm_error swarm_show_icon_named(swarm *face, swarm_name icon, swarm_name text) {
    uint8_t shape = swarm_find_icon(icon);
    return show(face, shape, text, shape != 0 ? SWARM_OK : SWARM_ERROR_UNKNOWN_NAME);
}

swarm_error swarm_show_icon(swarm *face, const char *icon, const char *text) {
    return swarm_show_icon_named(face, swarm_name_of(icon), up_to(text, SWARM_SIGN_BYTES));
}

swarm_error swarm_show_clock(swarm *face, int hour, int minute, int second) {
    bool is_time = hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= -1 && second <= 60;
    swarm_error error = enter(face, is_time ? SWARM_OK : SWARM_ERROR_ARGUMENT);
    if (error != SWARM_OK)
        return error;
    swarm_sign_set_clock(&text_of(face)->sign, hour * 60 + minute, swarm_min(second, 59)); /* 60 is a leap second */
    return leave_sign(face);
}

swarm_error swarm_show_local_clock(swarm *face) {
    swarm_error error = enter(face, SWARM_OK);
    if (error != SWARM_OK)
        return error;
    bool has_time = text_of(face)->sign.lend_time != NULL;
    if (has_time)
        swarm_sign_set_local_clock(&text_of(face)->sign);
    leave_sign(face);
    return has_time ? SWARM_OK : SWARM_ERROR_ARGUMENT;
}

swarm_error swarm_show_timer_named(swarm *face, uint32_t seconds, swarm_name label) {
    swarm_error error = enter(face, seconds > SWARM_TIMER_SECONDS ? SWARM_ERROR_ARGUMENT : check_words(label));
    if (error != SWARM_OK)
        return error;
    swarm_sign_set_timer(&text_of(face)->sign, seconds, swarm_text_trimmed(label));
    return leave_sign(face);
}

swarm_error swarm_show_timer(swarm *face, uint32_t seconds, const char *label) {
    return swarm_show_timer_named(face, seconds, up_to(label, SWARM_SIGN_BYTES));
}

swarm_error swarm_show_level_named(swarm *face, int amount, swarm_name icon) {
    uint8_t shape = swarm_find_icon(icon);
    swarm_error error = enter(face, shape == 0 && icon.bytes > 0 ? SWARM_ERROR_UNKNOWN_NAME : SWARM_OK);
    if (error != SWARM_OK)
        return error;
    swarm_sign_set_level(&text_of(face)->sign, amount, shape);
    return leave_sign(face);
}

swarm_error swarm_show_level(swarm *face, int amount, const char *icon) {
    return swarm_show_level_named(face, amount, swarm_name_of(icon));
}

swarm_error swarm_set_layout(swarm *face, swarm_layout layout) {
    bool is_known = layout == SWARM_LAYOUT_BOTH || layout == SWARM_LAYOUT_ALONE;
    swarm_error error = enter(face, is_known ? SWARM_OK : SWARM_ERROR_ARGUMENT);
    if (error != SWARM_OK)
        return error;
    text_of(face)->sign.is_alone = layout == SWARM_LAYOUT_ALONE;
    return swarm_leave(face);
}

swarm_error swarm_caption_named(swarm *face, swarm_name text) {
    swarm_error error = enter(face, SWARM_OK);
    if (error != SWARM_OK)
        return error;
    error = swarm_prompter_caption(&text_of(face)->prompter, face, text);
    swarm_leave(face);
    return error;
}

swarm_error swarm_caption(swarm *face, const char *text) {
    return swarm_caption_named(face, up_to(text, SWARM_CAPTION_BYTES));
}

swarm_error swarm_reply_named(swarm *face, swarm_name piece, swarm_markup_end end) {
    swarm_error error = enter(face, SWARM_OK);
    if (error != SWARM_OK)
        return error;
    error = swarm_prompter_reply(&text_of(face)->prompter, face, piece, end);
    swarm_leave(face);
    return error;
}

swarm_error swarm_reply(swarm *face, const char *piece, size_t bytes) {
    return swarm_reply_named(face, (swarm_name){piece, piece != NULL ? bytes : 0}, SWARM_MORE_MAY_COME);
}

swarm_error swarm_reply_end(swarm *face) {
    return swarm_reply_named(face, swarm_name_of(""), SWARM_REPLY_HAS_ENDED);
}

bool swarm_is_replying(swarm *face) {
    swarm_lock(face, true);
    bool is_acting = face->text != NULL && swarm_prompter_is_acting(&text_of(face)->prompter);
    swarm_lock(face, false);
    return is_acting;
}

size_t swarm_reply_words(swarm *face, const char *reply, char *words, size_t words_bytes) {
    if (words == NULL || words_bytes == 0)
        return 0;
    swarm_markup markup = {0};
    swarm_markup_sink sink = {words, 0, words_bytes - 1, &face->repertoire, true};
    swarm_markup_read(&markup, swarm_name_of(reply), SWARM_REPLY_HAS_ENDED, &sink);
    words[sink.bytes] = '\0';
    return sink.bytes;
}

swarm_error swarm_lend_time(swarm *face, swarm_time_lender lender, void *user) {
    swarm_error error = enter(face, SWARM_OK);
    if (error != SWARM_OK)
        return error;
    text_of(face)->sign.lend_time = lender;
    text_of(face)->sign.time_user = user;
    return swarm_leave(face);
}

swarm_error swarm_lend_glyphs(swarm *face, swarm_glyph_lender lender, void *user) {
    swarm_error error = enter(face, SWARM_OK);
    if (error != SWARM_OK)
        return error;
    swarm_text *text = text_of(face);
    if (text->lender.lend != lender || text->lender.user != user)
        text->writing.is_stale = text->page.is_stale = true;
    text->lender = (swarm_lender){lender, user};
    return swarm_leave(face);
}
