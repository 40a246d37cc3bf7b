/* Signs that the particles write, captions, and replies that the face acts. They cost no RAM or flash unless
 * swarm_text_init is called, which also adds their commands to swarm_command.
 *
 *     size_t bytes = swarm_text_memory_needed();
 *     if (swarm_text_init(face, malloc(bytes), bytes) != SWARM_OK)
 *         return 1;
 *     swarm_show_timer(face, 300, "Tea");
 *     swarm_caption(face, "Five minutes, starting now.");
 *
 * Text is UTF-8 and is copied; NULL is the same as "". Until swarm_text_init, every call gives SWARM_ERROR_NO_TEXT.
 * After it, they are Acting calls: safe from any task once swarm_config.lock is set. Setting again what is already set
 * changes nothing. */
#ifndef SWARMFACE_TEXT_H
#define SWARMFACE_TEXT_H

#include "swarmface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* More than these gives SWARM_ERROR_TEXT_TOO_LONG or SWARM_ERROR_ARGUMENT. */
enum {
    SWARM_SIGN_BYTES = 255,      /* the text of a sign */
    SWARM_CAPTION_BYTES = 2000,  /* a caption, or the part of a reply that is still to be shown */
    SWARM_TIMER_SECONDS = 359999 /* 99:59:59 */
};

/* ---- Setting up ---- */

/* At most 6 KiB, at any alignment. */
size_t swarm_text_memory_needed(void);

/* Once for a face. The memory must outlive the face's last step and its last drawing. */
swarm_error swarm_text_init(swarm *face, void *memory, size_t bytes);

/* ---- Signs: one shows at a time, until the next or swarm_hide ---- */

/* As large as fits. "\n" starts a new line; long text wraps, then pages. Empty text hides the sign. */
swarm_error swarm_show(swarm *face, const char *text);

/* Shows hours and minutes, and keeps them running. `second` only says when the minute turns; -1 if it is not known. */
swarm_error swarm_show_clock(swarm *face, int hour, int minute, int second);

/* The same, following the time that swarm_lend_time gives; SWARM_ERROR_ARGUMENT if none was lent. */
swarm_error swarm_show_local_clock(swarm *face);

/* Counts down, then wakes the face and calls for attention until it is hidden; 0 seconds does so at once. Giving the
 * same label with the time that is left, to within a second, leaves the timer as it is. */
swarm_error swarm_show_timer(swarm *face, uint32_t seconds, const char *label);

/* A ring, filled by `amount`, for two seconds; then the sign before it comes back. `icon` may be NULL. */
swarm_error swarm_show_level(swarm *face, int amount, const char *icon);

/* swarm_list_name gives the names, as SWARM_LIST_ICONS. */
swarm_error swarm_show_icon(swarm *face, const char *icon, const char *text);

/* The sign flies back into the face, and a timer is cancelled. */
swarm_error swarm_hide(swarm *face);

typedef enum swarm_layout {
    SWARM_LAYOUT_BOTH = 0, /* the face stays, smaller, beside a sign; so at the start */
    SWARM_LAYOUT_ALONE     /* the face becomes the sign */
} swarm_layout;

swarm_error swarm_set_layout(swarm *face, swarm_layout layout);

/* ---- Captions and replies: one strip shows whichever came last ---- */

/* Subtitles, drawn exactly as given. The last page stays until the next caption; empty text clears it. */
swarm_error swarm_caption(swarm *face, const char *text);

/* Adds a piece to a language model's reply. Emoji and [tags] set emotions as their words are reached, Markdown marks
 * are dropped, and the rest is the caption. A piece may be cut anywhere, even inside a character. One that gives
 * SWARM_ERROR_TEXT_TOO_LONG was not taken, and may be offered again once more of the reply has been shown. */
swarm_error swarm_reply(swarm *face, const char *piece, size_t bytes);

/* No more is coming. Once the reply has been acted, its caption goes and the face relaxes; until then, a further reply
 * follows on from it. A reply that gets no piece for a few seconds ends by itself, and SWARM_HUSH drops it at once. */
swarm_error swarm_reply_end(swarm *face);

/* Whether a reply has words or emotions that have not yet had their time. */
bool swarm_is_replying(swarm *face);

/* For a speech engine: writes the words of a whole reply, without its tags, emoji and Markdown marks, and returns their
 * length. They are terminated, and are never longer than the reply. It changes nothing, and needs no swarm_text_init.
 */
size_t swarm_reply_words(swarm *face, const char *reply, char *words, size_t words_bytes);

/* ---- What a program may lend ----
 * Each is called only by the tasks that step and draw, never by a command, and always with the lock held: so never
 * twice at once, and it must not call the face. NULL takes it back. */

/* Milliseconds since local midnight, or -1 while that is not known. Asked once a step while the local clock shows. */
typedef int32_t (*swarm_time_lender)(void *user);

swarm_error swarm_lend_time(swarm *face, swarm_time_lender lender, void *user);

/* A picture of a character, or of a whole word in a script whose letters join. Lengths are px, at most 4,095. */
typedef struct swarm_glyph {
    const uint8_t *pixels;  /* coverage, top row first, leftmost in a byte's top bits; read only until the next call */
    uint32_t row_bits;      /* from the start of one row to the next; rows need not start on a byte */
    uint8_t pixel_bits;     /* 1, 2, 4 or 8 */
    uint16_t width, height; /* may be 0 */
    int16_t left, top;      /* of the picture: right of the pen, and above the baseline */
    uint16_t advance;       /* how far the pen then moves right */
    uint16_t size_px;       /* the em that it was made for; if that is not the one asked for, the picture is scaled */
    uint16_t bytes;         /* of the text that it covers */
} swarm_glyph;

/* Is asked for what the built-in font lacks. `text` is `bytes` of valid UTF-8, not terminated, from the wanted
 * character towards the end of its word, for at most 96 bytes. Fill in `glyph`, which starts as zeros, for as much of
 * the start of it as must be one picture; or return false, and a box is drawn. Lines wrap between pictures, and the
 * core puts right-to-left ones in order. The same picture is asked for again for each row that is drawn, with just the
 * bytes that it covered, so keep those that are slow to make. `size_px` is at most 256. */
typedef bool (*swarm_glyph_lender)(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph);

swarm_error swarm_lend_glyphs(swarm *face, swarm_glyph_lender lender, void *user);

/* A font of one size, as the command line writes it into a header:
 *
 *     swarm_lend_glyphs(face, swarm_font_glyph, (void *)&my_font); */
typedef struct swarm_font_entry {
    const char *text; /* a character or a word. Entries are sorted by it, as strcmp sorts; the longest match wins */
    uint32_t offset;  /* of its picture in `pixels`, in bytes. Its rows follow each other with no padding */
    uint16_t width, height;
    int16_t left, top;
    uint16_t advance;
} swarm_font_entry;

typedef struct swarm_font {
    const swarm_font_entry *entries;
    size_t entry_count;
    const uint8_t *pixels;
    uint16_t size_px;
    uint8_t pixel_bits;
} swarm_font;

bool swarm_font_glyph(void *font, const char *text, size_t bytes, int size_px, swarm_glyph *glyph);

#ifdef __cplusplus
}
#endif

#endif
