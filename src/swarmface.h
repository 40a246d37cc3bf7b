/* Swarmface: a living face made of particles.
 *
 *     swarm_config config = swarm_defaults(&swarm_face_nova, 320, 240);
 *     size_t bytes = swarm_memory_needed(&config);
 *     swarm *face;
 *     if (swarm_init(&face, &config, malloc(bytes), bytes) != SWARM_OK)
 *         return 1;
 *     swarm_emote(face, "happy", 100);
 *     for (;;) {
 *         static _Alignas(4) uint16_t band[320 * SWARM_BAND_ROWS];
 *         swarm_step(face, clock_ms());
 *         for (int top = 0; top < 240; top += SWARM_BAND_ROWS) {
 *             swarm_rect changed = swarm_draw_changes(face, top, SWARM_BAND_ROWS, band);
 *             if (changed.width > 0)
 *                 send_to_panel(changed, band);
 *         }
 *     }
 *
 * The core uses integers only, never allocates and keeps no global state. The same face, seed, calls and times give
 * the same pixels on every target. It knows no display, file or clock; on an ESP32, swarmface_esp32.h adds those.
 *
 * Amounts are 0 to 100 and directions -100 to 100; values beyond are clamped. Left, right, positive x (right) and
 * positive y (down) are the viewer's. A call that returns an error has changed nothing.
 *
 * Tasks: step from one task and draw from one task, and not both at once except as "Two cores" describes. Calls under
 * "Acting" and "Text commands" are safe from any task once swarm_config.lock is set. One task may feed a voice. */
#ifndef SWARMFACE_H
#define SWARMFACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SWARM_VERSION "1.1.0"

enum {
    SWARM_MIN_SIDE = 32,   /* px; the shorter side of a frame or viewport */
    SWARM_MAX_SIDE = 1920, /* px */
    SWARM_MIN_PARTICLES = 100,
    SWARM_MAX_PARTICLES = 250000,
    SWARM_BAND_ROWS = 10,    /* the band height that the RAM and bus figures assume; any height works */
    SWARM_BLOCKS = 3,        /* pieces of memory for swarm_init_blocks */
    SWARM_FORCES = 4,        /* slots for swarm_set_force */
    SWARM_WARPERS = 4,       /* slots for swarm_set_warper */
    SWARM_LINE_BYTES = 255,  /* the longest command or script line, without its ending */
    SWARM_REPLY_BYTES = 768, /* holds any reply of the core's own */
    SWARM_CLEAR = 0x1000000  /* as a background: none, for SWARM_RGBA8888 */
};

typedef struct swarm swarm;

/* ---- Errors ---- */

typedef enum swarm_error {
    SWARM_OK = 0,
    SWARM_ERROR_ARGUMENT,
    SWARM_ERROR_SIZE,
    SWARM_ERROR_VIEWPORT,
    SWARM_ERROR_PARTICLES,
    SWARM_ERROR_MEMORY,
    SWARM_ERROR_NO_FACE,
    SWARM_ERROR_NOT_A_FACE,
    SWARM_ERROR_FACE_CUT_OFF,
    SWARM_ERROR_FACE_CHECKSUM,
    SWARM_ERROR_FACE_VERSION,
    SWARM_ERROR_FACE_DAMAGED,
    SWARM_ERROR_UNKNOWN_NAME,
    SWARM_ERROR_COMMAND,
    SWARM_ERROR_LINE_TOO_LONG,
    SWARM_ERROR_QUEUE_FULL,
    SWARM_ERROR_AUDIO_FORMAT,
    SWARM_ERROR_DEVICE,  /* for ports: the panel, its bus or a task could not be started */
    SWARM_ERROR_NO_TEXT, /* signs, captions and replies need swarm_text_init, of swarmface_text.h */
    SWARM_ERROR_TEXT_TOO_LONG,
    SWARM_ERROR_NO_CHARACTERS /* see swarm_check_face */
} swarm_error;

/* A phrase that names the cause. Never NULL. */
const char *swarm_error_text(swarm_error error);

/* ---- Faces ---- */

/* The bytes of a .face file. They are read in place, so they must outlive their use; this struct need not. */
typedef struct swarm_face {
    const char *name;    /* for the "face" command; may be NULL */
    const uint8_t *data; /* any alignment */
    size_t bytes;        /* may exceed the file, as a flash partition does */
} swarm_face;

/* Built-in faces. A program links only those that it names. */
extern const swarm_face swarm_face_nova;   /* a young astronaut */
extern const swarm_face swarm_face_pip;    /* a round green seedling */
extern const swarm_face swarm_face_sage;   /* old and kind */
extern const swarm_face swarm_face_lumi;   /* two eyes of light, for small memories and one-bit screens */
extern const swarm_face swarm_face_cinder; /* a flame */
extern const swarm_face swarm_face_miso;   /* a cat */

/* Checks the checksum and every section. swarm_init and swarm_morph do this themselves. Call it all the same on a
 * file that you load: the code that draws characters is linked only with this call, swarm_morph, swarm_command or a
 * built-in character. */
swarm_error swarm_check_face(const swarm_face *face);

/* ---- Poses and emotions ---- */

/* One half of the face. Each field is a direction, and 0 is at rest. */
typedef struct swarm_side {
    int8_t brow_inner, brow_outer; /* positive raises; a lowered inner brow also knits */
    int8_t lid_upper;              /* -100 shuts the eye, 100 opens it wide */
    int8_t lid_lower;              /* positive raises it, as in a smile */
    int8_t iris_x, iris_y;
    int8_t pupil;        /* positive widens */
    int8_t cheek;        /* positive raises */
    int8_t mouth_corner; /* positive smiles */
    int8_t lip_width;    /* positive stretches */
    int8_t lip_raise;    /* positive bares the teeth; negative presses the lips together */
    int8_t pucker;       /* 0 to 100 */
    int8_t jaw;          /* 0 to 100 open */
} swarm_side;

typedef struct swarm_pose {
    swarm_side left, right;
    int8_t turn; /* positive to the right */
    int8_t nod;  /* positive down */
    int8_t tilt; /* positive clockwise */
    int8_t lean; /* positive towards the viewer */
} swarm_pose;

/* What loose particles do around the face. */
typedef enum swarm_effect {
    SWARM_EFFECT_NONE = 0,
    SWARM_EFFECT_SPARKS,
    SWARM_EFFECT_TEARS,
    SWARM_EFFECT_BURST,
    SWARM_EFFECT_BLUSH,
    SWARM_EFFECT_ORBIT,
    SWARM_EFFECT_HALO,
    SWARM_EFFECT_HEARTS,
    SWARM_EFFECT_KISS,
    SWARM_EFFECT_TONGUE,
    SWARM_EFFECT_SHADES,
    SWARM_EFFECT_SNORE,
    SWARM_EFFECT_SWEAT,
    SWARM_EFFECT_QUESTION,
    SWARM_EFFECT_CROSS,
    SWARM_EFFECT_GLITTER,
    SWARM_EFFECT_SNOW,
    SWARM_EFFECT_STEAM,
    SWARM_EFFECT_STARS,
    SWARM_EFFECT_NOTES
} swarm_effect;

/* Fields left out of an initialiser do nothing. */
typedef struct swarm_emotion {
    const char *name;
    swarm_pose pose;
    swarm_effect effect;
    uint32_t colour;       /* 0xRRGGBB that the palette leans towards... */
    uint8_t colour_amount; /* ...by this amount */
    int8_t energy;         /* direction: positive quickens the flow */
    uint8_t tremble;       /* amount */
    uint8_t bounce;        /* amount: the shaking of a laugh or a sob */
    uint32_t emoji;        /* a code point that also names it */
} swarm_emotion;

/* ---- Setting up ---- */

typedef enum swarm_style {
    SWARM_STYLE_SOFT = 0, /* added light at sub-pixel positions, flowing along contours */
    SWARM_STYLE_CLASSIC   /* solid discs that climb the density; made for 2,000 particles */
} swarm_style;

typedef enum swarm_format {
    SWARM_RGB565_BE = 0, /* high byte first, as SPI panels take it */
    SWARM_RGB565_LE,     /* low byte first, as LVGL and SDL take it */
    SWARM_RGB888,        /* bytes R, G, B */
    SWARM_RGBA8888,      /* bytes R, G, B, A; A is 255 unless the background is clear, and is not multiplied in */
    SWARM_GREY8,
    SWARM_MONO1 /* eight pixels a byte along a row, leftmost in the top bit; rows start on a byte */
} swarm_format;

typedef struct swarm_rect {
    int16_t x, y, width, height; /* px */
} swarm_rect;

/* A command of the program's own, such as "say". It takes the place of a built-in command of the same name. */
typedef struct swarm_verb {
    const char *name;  /* lower case */
    const char *usage; /* its arguments, for "help"; may be "". End it with "#" to get comments too, as TEXT does */
    /* `arguments` is the rest of the line, trimmed, without its comment. `text` starts empty: write the cause of an
     * error there, or what should follow "ok". No lock is held, so any Acting call may be made. */
    swarm_error (*run)(void *user, const char *arguments, char *text, size_t text_bytes);
} swarm_verb;

/* Start from swarm_defaults: later releases add fields. The three tables are not copied. */
typedef struct swarm_config {
    swarm_face face;
    uint16_t width, height; /* px of the frame that is drawn */
    swarm_rect viewport;    /* the part of the frame that the face may use; all zero for the whole */
    uint16_t rotation;      /* degrees clockwise of the face within the frame: 0, 90, 180 or 270 */
    swarm_format format;    /* default SWARM_RGB565_BE */
    swarm_style style;
    uint32_t particles; /* 0 suits the faces, the style and the size: at most 12,000 soft or 2,000 classic */
    uint32_t seed;
    bool start_scattered;    /* start as a swarm that then forms; by default it starts formed */
    uint32_t sleep_after_ms; /* fall asleep after this long with no Acting call or speech; 0 for never */

    const swarm_face *faces; /* what the "face" command may name, besides the face above */
    size_t face_count;
    const swarm_emotion *emotions; /* looked up before the built-in ones */
    size_t emotion_count;
    const swarm_verb *verbs;
    size_t verb_count;
    void *verb_user;

    /* Takes or gives a mutex, for use from several tasks. Never nested, and never held while particles move. */
    void (*lock)(void *user, bool take);
    void *lock_user;

    uint32_t background;  /* 0xRRGGBB or SWARM_CLEAR; black, the default, is the quickest */
    bool round;           /* the glass is the circle inside the frame, and nothing is drawn off it */
    uint8_t align_px;     /* 2, 4 or 8: changed rectangles start and end on multiples of it, or at the frame's edge.
                           * Bands must too. 0 for any */
    bool start_in_slices; /* swarm_init leaves its slow work to the first steps; see swarm_step_slice */
} swarm_config;

swarm_config swarm_defaults(const swarm_face *face, int width, int height);

/* Bytes to lend to swarm_init, at any alignment; 0 if the configuration is wrong, and swarm_init then says why. */
size_t swarm_memory_needed(const swarm_config *config);

/* The face is ready to draw on return. To end it, stop calling and take the memory back. */
swarm_error swarm_init(swarm **face, const swarm_config *config, void *memory, size_t bytes);

/* The same for a heap in pieces: no block exceeds 100 KiB up to 24,000 particles at 320x240. */
typedef struct swarm_blocks {
    void *memory[SWARM_BLOCKS];
    size_t bytes[SWARM_BLOCKS];
} swarm_blocks;

/* Fills in `bytes`, and sets `memory` to NULL for the caller to fill. */
swarm_error swarm_blocks_needed(const swarm_config *config, swarm_blocks *blocks);
swarm_error swarm_init_blocks(swarm **face, const swarm_config *config, const swarm_blocks *blocks);

/* ---- Frames ---- */

/* Makes the frame for `now_ms`, a clock that may start anywhere and wrap. The first call only learns where it starts.
 * Acting calls take effect from the time of the step before them. */
void swarm_step(swarm *face, uint32_t now_ms);

/* Draws whole rows, `stride_bytes` apart, and returns the part of them that may differ from the last frame drawn there
 * (width 0 if none). Any rows may be drawn, in any order, any number of times; top to bottom is fastest. Rows past the
 * bottom are left out. `pixels` and the stride are multiples of 2 for RGB565 and of 4 for RGBA. */
swarm_rect swarm_draw(swarm *face, int top, int rows, void *pixels, size_t stride_bytes);

/* The same, but leaves only the returned rectangle in `pixels`, packed and ready to send. `pixels` has room for whole
 * rows and is aligned to 4 bytes. */
swarm_rect swarm_draw_changes(swarm *face, int top, int rows, void *pixels);

/* After something else drew on the panel: the frame about to be drawn reports the whole viewport. Drawing task only. */
void swarm_invalidate(swarm *face);

/* What the frame about to be drawn may change: every rectangle that drawing returns lies in it. Drawing task only. */
swarm_rect swarm_changed_bounds(swarm *face);

/* One loop: does the next part of swarm_step, in at most 150,000 instructions with the default particles. Call it until
 * it sets `*is_made`, and only then draw; the first call for a frame gives its time. The one error is a wrong checksum
 * in a face that was started in slices, which then shows nothing until it morphs. */
swarm_error swarm_step_slice(swarm *face, uint32_t now_ms, bool *is_made);

/* Two cores: swarm_step in three parts, so that the next frame is made while this one is drawn, top to bottom.
 * Begin, and any number of follows, may run during drawing; `rows_drawn` promises that no row above it will be drawn
 * again. End must not overlap drawing. The pixels are those of swarm_step. */
void swarm_step_begin(swarm *face, uint32_t now_ms);
void swarm_step_follow(swarm *face, int rows_drawn);
void swarm_step_end(swarm *face);

/* ---- Acting ---- */

typedef enum swarm_action {
    SWARM_SCATTER = 0,
    SWARM_FORM,
    SWARM_TOGGLE, /* the classic's button: scatter if formed or forming, else form */
    SWARM_SLEEP,
    SWARM_WAKE,
    SWARM_BLINK,
    SWARM_WINK_LEFT,
    SWARM_WINK_RIGHT,
    SWARM_NOD,
    SWARM_SHAKE,
    SWARM_HUSH,    /* drop all queued speech and cues, and shut the mouth */
    SWARM_IDLE_ON, /* blinks, glances, sway, and small things done when left alone; on at the start */
    SWARM_IDLE_OFF,
    SWARM_TOUCH_OFF, /* the finger has left the glass */
    SWARM_DANCE_ON,  /* to music; on at the start */
    SWARM_DANCE_OFF,
    SWARM_EVENTS_ON, /* for swarm_next_event; off at the start */
    SWARM_EVENTS_OFF
} swarm_action;

void swarm_do(swarm *face, swarm_action action);

typedef enum swarm_phase {
    SWARM_HOLDING = 0,
    SWARM_FLYING,
    SWARM_FORMING, /* becomes SWARM_HOLDING by itself, within 3 s */
    SWARM_FADING,  /* becomes SWARM_ASLEEP by itself */
    SWARM_ASLEEP   /* frames are black, and once one is drawn no change is reported */
} swarm_phase;

swarm_phase swarm_get_phase(swarm *face);

/* How the face was in the last frame made, and what it has been told since. Later releases add fields. */
typedef struct swarm_snapshot {
    swarm_phase phase;
    const char *emotion, *state; /* names, as swarm_list_name gives them */
    const char *sign;            /* none, text, clock, timer, level or icon */
    uint8_t emotion_amount;
    bool speaking;          /* speech is being heard, or cues shown */
    int8_t gaze_x, gaze_y;  /* directions, as drawn */
    int8_t turn, nod, tilt; /* directions of the head, as drawn */
    uint8_t mouth_open;     /* amount, as drawn */
    /* How often each has happened since the start. They wrap. */
    uint32_t formed, speech_started, speech_ended, timer_ended;
    uint32_t face_released; /* one for each morph, once the bytes of the face before it are no longer read */
} swarm_snapshot;

swarm_snapshot swarm_get_snapshot(swarm *face);

/* While events are on, the next line not yet taken, such as "event speech-ended"; else NULL. It is a constant. */
const char *swarm_next_event(swarm *face);

typedef enum swarm_list {
    SWARM_LIST_EMOTIONS = 0,
    SWARM_LIST_STATES,
    SWARM_LIST_PALETTES,
    SWARM_LIST_FACES,
    SWARM_LIST_ICONS
} swarm_list;

/* The names of one kind, aliases aside, and NULL past the last. With no `face`, the built-in ones of the first three.
 */
const char *swarm_list_name(swarm *face, swarm_list list, size_t index);

/* Setting again what is already set changes nothing, so these calls may be made in every pass of a loop. */

/* Names ignore case. An emotion may also be given as its emoji in UTF-8. */
swarm_error swarm_emote(swarm *face, const char *emotion, int amount);
swarm_error swarm_set_state(swarm *face, const char *state);     /* idle listening thinking speaking error muted */
swarm_error swarm_set_palette(swarm *face, const char *palette); /* "picture" at first; a name or "#RRGGBB" */

/* Each of these four holds until it is set again, and the other layers add to it. 0, 0 and open eyes are at rest. */
void swarm_look(swarm *face, int x, int y); /* directions */
void swarm_turn(swarm *face, int x, int y); /* directions */
void swarm_set_eyes(swarm *face, int open_amount);
void swarm_set_mouth(swarm *face, int open_amount);

void swarm_set_brightness(swarm *face, int amount); /* of all that is drawn; 100 at the start */
void swarm_set_tint(swarm *face, int amount); /* how far emotions and states may change the colours; 100 at the start */

/* A finger is on the glass, until SWARM_TOUCH_OFF: as directions across the viewport, or at a pixel of the frame. */
void swarm_touch(swarm *face, int x, int y);
void swarm_touch_pixel(swarm *face, int x_px, int y_px);

/* The face glides to another part of the frame; all zero for the whole. */
swarm_error swarm_set_viewport(swarm *face, swarm_rect viewport);

/* A pose of the program's own, added at once to all the other layers. Copied; NULL removes it. */
void swarm_set_pose(swarm *face, const swarm_pose *pose);

/* Sends the particles into another face. The old one's bytes are free once the next step has ended, unless it is in
 * config.faces. The first face, if it is not built in, then loses its name. The "face" command frees nothing. */
swarm_error swarm_morph(swarm *face, const swarm_face *into);

/* Queues a mouth shape of the set "oculus", "rhubarb", "azure" or "polly", to show `delay_ms` from now until the next.
 */
swarm_error swarm_viseme(swarm *face, const char *set, const char *name, uint32_t delay_ms);

/* Forces and warpers are placed in face pixels: the 320x240 picture that the face was baked from, at any frame size. */

/* Acts on flying particles, falling as 1/distance. */
typedef struct swarm_force {
    int16_t x, y;
    int8_t strength; /* direction: positive attracts */
} swarm_force;

/* Replaces one of the four forces: three roaming attractors, then the one that breaks the face up. NULL restores it. */
swarm_error swarm_set_force(swarm *face, int slot, const swarm_force *force);

/* Moves where held particles are drawn: fully inside the inner radius, fading to nothing at the outer. */
typedef struct swarm_warper {
    int16_t x, y;
    int16_t inner_radius, outer_radius;       /* 0 <= inner < outer <= 400 */
    int16_t scale_x_percent, scale_y_percent; /* about the centre, 0 to 400; 100 is none */
    int16_t shift_x, shift_y;                 /* -100 to 100 */
} swarm_warper;

/* Adds to the rig's own warpers. NULL empties the slot. */
swarm_error swarm_set_warper(swarm *face, int slot, const swarm_warper *warper);

/* ---- Text commands ---- */

/* Runs one line, such as "emotion happy 80". The reply is one line with no ending, cut to fit: "ok", "ok TEXT" or
 * "error: CAUSE"; it is empty for a blank line or a comment. `reply` may be NULL. */
swarm_error swarm_command(swarm *face, const char *line, char *reply, size_t reply_bytes);

/* Copies a command, and runs it in the step in which the sound fed so far has been heard. SWARM_HUSH drops it. */
swarm_error swarm_queue(swarm *face, const char *command);

/* Splits a script line, "MS command". `*command` points into `line`, or is NULL for a blank line or a comment. */
swarm_error swarm_script_line(const char *line, uint32_t *at_ms, const char **command, char *reply, size_t reply_bytes);

/* ---- Lip-sync: costs no RAM or flash unless these are called ---- */

typedef struct swarm_voice swarm_voice;

size_t swarm_voice_memory_needed(void);

/* Starts at 16 kHz mono with no delay, as the voice of `face`. The memory must outlive the face's last step. */
swarm_error swarm_voice_init(swarm_voice **voice, swarm *face, void *memory, size_t bytes);

/* The rest is for the one task that feeds. 8,000 to 48,000 Hz; 1 channel, or 2 interleaved. */
swarm_error swarm_voice_set_format(swarm_voice *voice, uint32_t rate_hz, int channels);

/* How long after being fed the first sample of an utterance is heard: the speaker's buffer. */
swarm_error swarm_voice_set_delay(swarm_voice *voice, uint32_t delay_ms);

/* Takes 16-bit PCM in chunks of any size; `samples` counts one channel. Never blocks. Returns how many it took, which
 * is fewer only when too much is waiting to be shown: offer the rest again later. */
size_t swarm_voice_feed(swarm_voice *voice, const int16_t *pcm, size_t samples);

#ifdef __cplusplus
}
#endif

#endif
