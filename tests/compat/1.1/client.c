/* A program written for release 1.1. It makes every call that the release added, and fills small structs by position.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <swarmface.h>
#include <swarmface_text.h>

#define EXPECT(condition) expect(condition, #condition)
#define DO(call) expect((call) == SWARM_OK, #call)

/* Bindings from other languages copy these numbers. */
_Static_assert(SWARM_ERROR_NO_TEXT == 18 && SWARM_ERROR_TEXT_TOO_LONG == 19 && SWARM_ERROR_NO_CHARACTERS == 20,
               "errors");
_Static_assert(SWARM_TOUCH_OFF == 13 && SWARM_DANCE_ON == 14 && SWARM_EVENTS_OFF == 17, "actions");
_Static_assert(SWARM_EFFECT_GLITTER == 15 && SWARM_EFFECT_NOTES == 19, "effects");
_Static_assert(SWARM_LIST_EMOTIONS == 0 && SWARM_LIST_ICONS == 4 && SWARM_LAYOUT_ALONE == 1, "lists and layouts");
_Static_assert(SWARM_CLEAR == 0x1000000, "backgrounds");
_Static_assert(SWARM_SIGN_BYTES >= 255 && SWARM_CAPTION_BYTES >= 2000 && SWARM_TIMER_SECONDS >= 359999, "limits");

enum { SIDE = 240, BAND_ROWS = 8 };

static uint8_t file[1 << 16];
static uint32_t now_ms;

static void expect(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "no longer true: %s\n", what);
        exit(1);
    }
}

static void *lend(size_t bytes) {
    static uint8_t heap[1 << 20];
    static size_t used;
    EXPECT(bytes > 0 && (used += bytes) <= sizeof heap);
    return heap + used - bytes;
}

static bool is(const char *text, const char *wanted) {
    return text != NULL && strcmp(text, wanted) == 0;
}

/* Steps in slices, and returns how many pixels of the last frame's changes are lit and opaque. */
static int play(swarm *face, uint32_t ms) {
    static _Alignas(4) uint8_t band[SIDE * BAND_ROWS][4];
    int lit = 0;
    for (uint32_t end_ms = now_ms + ms; now_ms < end_ms;) {
        now_ms += 100;
        for (bool is_made = false; !is_made;)
            DO(swarm_step_slice(face, now_ms, &is_made));
        swarm_rect bounds = swarm_changed_bounds(face);
        lit = 0;
        for (int top = 0; top < SIDE; top += BAND_ROWS) {
            swarm_rect sent = swarm_draw_changes(face, top, BAND_ROWS, band);
            EXPECT((sent.x | sent.y | sent.width | sent.height) % 4 == 0);
            EXPECT(sent.width == 0 || (sent.x >= bounds.x && sent.x + sent.width <= bounds.x + bounds.width));
            for (int i = 0; i < sent.width * sent.height; i++)
                lit += band[i][3] == 255 && band[i][1] > 0;
        }
    }
    return lit;
}

static bool has_happened(swarm *face, const char *wanted) {
    bool has = false;
    for (const char *event; (event = swarm_next_event(face)) != NULL;)
        has = has || is(event, wanted);
    return has;
}

static swarm *start(const swarm_face *own) {
    static swarm_face cast[3];
    cast[0] = swarm_face_lumi;
    cast[1] = swarm_face_cinder;
    cast[2] = swarm_face_miso;
    swarm_config config = swarm_defaults(own, SIDE, SIDE);
    config.format = SWARM_RGBA8888;
    config.faces = cast;
    config.face_count = 3;
    config.background = SWARM_CLEAR;
    config.round = true;
    config.align_px = 4;
    config.start_in_slices = true;
    size_t bytes = swarm_memory_needed(&config);
    swarm *face;
    DO(swarm_init(&face, &config, lend(bytes), bytes));
    return face;
}

static void act(swarm *face) {
    EXPECT(is(swarm_list_name(NULL, SWARM_LIST_STATES, 0), "idle"));
    EXPECT(is(swarm_list_name(face, SWARM_LIST_FACES, 2), "miso"));
    EXPECT(swarm_list_name(face, SWARM_LIST_FACES, 99) == NULL);
    swarm_do(face, SWARM_DANCE_OFF);
    swarm_do(face, SWARM_DANCE_ON);
    swarm_set_tint(face, 50);
    swarm_touch(face, 90, 0);
    play(face, 600);
    EXPECT(swarm_get_snapshot(face).gaze_x > 30);
    swarm_touch_pixel(face, 10, SIDE / 2);
    play(face, 600);
    EXPECT(swarm_get_snapshot(face).gaze_x < -30);
    swarm_do(face, SWARM_TOUCH_OFF);

    DO(swarm_viseme(face, "azure", "2", 0));
    DO(swarm_viseme(face, "polly", "sil", 500));
    DO(swarm_queue(face, "emotion dizzy 60"));
    play(face, 300);
    swarm_snapshot seen = swarm_get_snapshot(face);
    EXPECT(seen.speaking && seen.speech_started == 1 && seen.mouth_open > 20 && is(seen.emotion, "neutral"));
    play(face, 1700);
    seen = swarm_get_snapshot(face);
    EXPECT(seen.speech_ended == 1 && has_happened(face, "event speech-ended"));
    EXPECT(is(seen.emotion, "dizzy") && seen.emotion_amount == 60 && is(seen.state, "idle"));
    EXPECT(abs(seen.gaze_y) <= 100 && abs(seen.turn) <= 100 && abs(seen.nod) <= 100 && abs(seen.tilt) <= 100);
    DO(swarm_emote(face, "neutral", 100));

    int whole = play(face, 500);
    DO(swarm_set_viewport(face, (swarm_rect){60, 60, 120, 120}));
    EXPECT(play(face, 1000) < whole / 2);
    DO(swarm_set_viewport(face, (swarm_rect){0, 0, 0, 0}));
    swarm_set_brightness(face, 0);
    EXPECT(play(face, 2000) == 0);
    swarm_set_brightness(face, 100);
}

static int32_t tell_time(void *user) {
    ++*(int *)user;
    return 9 * 3600000;
}

static bool lend_glyph(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    static const uint8_t pixels[] = {0xFF, 0x81, 0x81, 0xFF, 0x81, 0x81, 0x81, 0xFF};
    static const swarm_font_entry entries[] = {{"\xE6\x97\xA5", 0, 8, 8, 0, 8, 9}};
    static const swarm_font font = {entries, 1, pixels, 10, 1};
    bool has_it = swarm_font_glyph((void *)&font, text, bytes, size_px, glyph);
    *(int *)user += has_it && glyph->width == 8 && glyph->advance == 9 && glyph->bytes == 3;
    return has_it;
}

static bool shows(swarm *face, const char *sign) {
    play(face, 200);
    return is(swarm_get_snapshot(face).sign, sign);
}

static void write_signs(swarm *face) {
    static int times_asked, glyphs_lent;
    EXPECT(swarm_show(face, "Hi") == SWARM_ERROR_NO_TEXT);
    size_t bytes = swarm_text_memory_needed();
    DO(swarm_text_init(face, lend(bytes), bytes));
    DO(swarm_lend_time(face, tell_time, &times_asked));
    DO(swarm_lend_glyphs(face, lend_glyph, &glyphs_lent));
    DO(swarm_set_layout(face, SWARM_LAYOUT_ALONE));
    EXPECT(swarm_show(face, "Hi\n\xE6\x97\xA5") == SWARM_OK && shows(face, "text") && glyphs_lent > 0);
    DO(swarm_set_layout(face, SWARM_LAYOUT_BOTH));
    EXPECT(swarm_show_clock(face, 23, 59, -1) == SWARM_OK && shows(face, "clock"));
    EXPECT(swarm_show_local_clock(face) == SWARM_OK && shows(face, "clock") && times_asked > 0);
    EXPECT(swarm_show_icon(face, swarm_list_name(face, SWARM_LIST_ICONS, 0), "Hi") == SWARM_OK && shows(face, "icon"));
    EXPECT(swarm_show_level(face, 70, NULL) == SWARM_OK && shows(face, "level"));
    EXPECT(swarm_show_timer(face, 1, "Tea") == SWARM_OK && shows(face, "timer"));
    play(face, 1200);
    EXPECT(swarm_get_snapshot(face).timer_ended == 1 && has_happened(face, "event timer-ended"));
    EXPECT(swarm_hide(face) == SWARM_OK && shows(face, "none"));
}

static void reply(swarm *face) {
    char words[40];
    EXPECT(swarm_reply_words(face, "[sad]**Rain**", words, sizeof words) == 4 && is(words, "Rain"));
    DO(swarm_caption(face, "Good morning."));
    play(face, 200);
    DO(swarm_caption(face, NULL));
    DO(swarm_reply(face, "[sa", 3));
    DO(swarm_reply(face, "d] It is raining.", 17));
    DO(swarm_reply_end(face));
    play(face, 300);
    EXPECT(swarm_is_replying(face) && is(swarm_get_snapshot(face).emotion, "sad"));
    play(face, 6000);
    EXPECT(!swarm_is_replying(face));
}

int main(int count, char **arguments) {
    FILE *stream = count == 2 ? fopen(arguments[1], "rb") : NULL;
    EXPECT(stream != NULL);
    swarm_face own = {"own", file, fread(file, 1, sizeof file, stream)};
    fclose(stream);
    DO(swarm_check_face(&own));

    swarm *face = start(&own);
    swarm_do(face, SWARM_IDLE_OFF);
    swarm_do(face, SWARM_EVENTS_ON);
    EXPECT(play(face, 100) > 5000);
    act(face);
    write_signs(face);
    reply(face);
    DO(swarm_morph(face, &swarm_face_lumi));
    EXPECT(play(face, 3100) > 200 && has_happened(face, "event formed"));
    swarm_snapshot seen = swarm_get_snapshot(face);
    EXPECT(seen.phase == SWARM_HOLDING && seen.formed == 1 && seen.face_released == 1);
    swarm_do(face, SWARM_EVENTS_OFF);
    return 0;
}
