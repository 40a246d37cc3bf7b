/* Random calls with random bytes, on random screens, with a lender that gives nonsense; all under the sanitisers. */
#include <stdlib.h>

#include "texting.h"

static uint32_t dice;
static const int extremes[] = {0, 1, 2, 7, 16, 16, 16, 40, 300, 4095, 5000};

static int extreme(void) {
    return extremes[roll(&dice, 0, COUNT(extremes) - 1)];
}

static bool lend_nonsense(void *user, const char *text, size_t bytes, int size_px, swarm_glyph *glyph) {
    static uint8_t pixels[4096 * 7];
    (void)user, (void)size_px;
    pixels[roll(&dice, 0, 300)] = (uint8_t)text[bytes - 1];
    int width = extreme(), bits = roll(&dice, 0, 8);
    *glyph = (swarm_glyph){pixels,
                           width * bits,
                           bits,
                           width,
                           roll(&dice, 0, 7),
                           extreme() * roll(&dice, -1, 1),
                           extreme() * roll(&dice, -1, 1),
                           extreme(),
                           extreme(),
                           roll(&dice, 0, 1) ? (int)bytes : roll(&dice, 0, 4)};
    glyph->pixel_bits = roll(&dice, 0, 1) && bits > 0 ? 1 : bits;
    return true;
}

static void jumble(char *text, size_t bytes) {
    static const char *const bits[] = {
        "a",  "W", "8",  " ", " ", "\n", ".",   "é",        "好",           "א",        "😢",    "[sad]", "[",
        "](", ")", "**", "_", "#", "\\", "```", "\xCC\x81", "\xE2\x80\x8D", "\xF0\x9F", "\xFE", "\x01"};
    size_t used = 0;
    int first = roll(&dice, 0, COUNT(bits) - 1), last = roll(&dice, first, COUNT(bits) - 1);
    for (const char *bit; used + strlen(bit = bits[roll(&dice, roll(&dice, 0, 5) ? first : 0, last)]) < bytes;
         used += strlen(bit))
        memcpy(text + used, bit, strlen(bit));
    text[used] = '\0';
}

static void do_something(take *shot) {
    swarm *face = shot->face;
    char text[SWARM_CAPTION_BYTES + 10];
    jumble(text, (size_t)(const int[]){3, 8, 30, 256, sizeof text}[roll(&dice, 0, 4)]);
    const char *const commands[] = {
        "hide",  "hush",      "layout alone",     "layout both",       "level 0", "level 100 sun", "clock 23:59:59",
        "reply", "reply a [", "viseme oculus aa", "viseme oculus sil", "sleep",   "wake"};
    switch (roll(&dice, 0, 9)) {
    case 0:
        swarm_show(face, text);
        break;
    case 1:
        swarm_show_icon(face, "snow", text);
        break;
    case 2:
        swarm_show_timer(face, (uint32_t)extreme() * (uint32_t)roll(&dice, 1, 80), text);
        break;
    case 3:
        swarm_caption(face, text);
        break;
    case 4:
    case 5:
        swarm_reply(face, text, strlen(text));
        break;
    case 6:
        swarm_set_viewport(
            face, (swarm_rect){0, 0, roll(&dice, 32, shot->config.width), roll(&dice, 32, shot->config.height)});
        break;
    default:
        swarm_command(face, commands[roll(&dice, 0, COUNT(commands) - 1)], NULL, 0);
    }
}

/* JUMBLES asks for a longer run. */
TEST(nothing_goes_out_of_bounds_and_all_of_it_can_be_put_away) {
    const int sides[] = {32, 33, 64, 135, 240, 466, 1920};
    const char *asked = getenv("JUMBLES");
    for (int seed = 0; seed < (asked != NULL ? atoi(asked) : 24); seed++, release_all(NULL)) {
        trying("seed %d", seed);
        dice = (uint32_t)seed + 1;
        swarm_config config = config_of(&swarm_face_nova);
        config.width = sides[roll(&dice, 0, COUNT(sides) - 1)], config.height = sides[roll(&dice, 0, COUNT(sides) - 1)];
        config.rotation = 90 * roll(&dice, 0, 3), config.round = roll(&dice, 0, 3) == 0;
        config.format = roll(&dice, 0, 2) == 0 ? SWARM_MONO1 : SWARM_GREY8;
        config.particles = seed % 24 == 23 ? SWARM_MAX_PARTICLES : seed % 2 == 0 ? SWARM_MIN_PARTICLES : 2000;
        take *shot = start_text(config);
        swarm_lend_glyphs(shot->face, seed % 3 == 0 ? NULL : lend_nonsense, NULL);
        for (int turn = 0; turn < (config.particles > 2000 ? 20 : 150); turn++) {
            do_something(shot);
            step(shot, (uint32_t)extreme() * (roll(&dice, 0, 50) == 0 ? 400000 : 1));
            swarm_draw_changes(shot->face, roll(&dice, 0, config.height), 8, shot->view.rgb);
            swarm_draw_changes(shot->face, config.height * 7 / 8, 4, shot->view.rgb);
        }
        tell(shot, "hide;caption");
        step(shot, 1000);
        assert_below(lit_share(sign_of(shot), WHOLE) + lit_share(caption_of(shot), WHOLE), 0);
    }
}

RUN_CASES(CASE(nothing_goes_out_of_bounds_and_all_of_it_can_be_put_away))
