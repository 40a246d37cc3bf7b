/* Palettes under every mood, `tint` and `brightness`. */
#include "rehearsal.h"
#include "swarmface/actor/hsv.h"
#include "tests/core/support/face_file.h"
#include "tests/core/support/names.h"

static const box skin = {150, 110, 170, 150};

static double saturation(double red, double green, double blue) {
    return 1 - fmin(red, fmin(green, blue)) / fmax(red, fmax(green, blue));
}

static double hue(double red, double green, double blue) {
    return atan2(sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / M_PI;
}

#define OF_TINT(measure, rgb) measure((rgb)[0], (rgb)[1], (rgb)[2])
#define OF_BOX(measure, seen, area) \
    measure(channel_in(seen, area, RED), channel_in(seen, area, GREEN), channel_in(seen, area, BLUE))

static double degrees_apart(double one, double other) {
    return fabs(remainder(one - other, 360));
}

static void wear(rehearsal *run, const char *name) {
    swarm_palette_choice choice;
    assert_that(swarm_palette_parse(swarm_name_of(name), &choice));
    swarm_actor_set_palette(&run->actor, choice);
    pass(run, SETTLING_MS);
}

/* On the way as well as at the end. */
static void assert_keeps_its_colour(rehearsal *run, const char *palette) {
    wear(run, palette);
    const uint8_t *skin = run->scene.colours[0];
    double own_hue = OF_TINT(hue, skin);
    double own_saturation = OF_TINT(saturation, skin);
    bool is_chosen = strcmp(palette, "picture") != 0;
    for (int mix = 0; mix < 3 * COUNT(states) * COUNT(emotions); mix++) {
        const char *emotion = emotions[mix % COUNT(emotions)].name;
        const char *state = states[mix / COUNT(emotions) % COUNT(states)];
        int amount = 100 - 30 * (mix / COUNT(emotions) / COUNT(states));
        trying("%s, %s, %s %d", palette, state, emotion, amount);
        feel(run, emotion, amount);
        take_state(run, state);
        for (int ms = 0; ms < 500; ms += 100) {
            pass(run, 100);
            assert_that(OF_TINT(saturation, skin) > own_saturation * (is_chosen ? 0.75 : 0.45));
            assert_that(!is_chosen || degrees_apart(OF_TINT(hue, skin), own_hue) < (own_saturation > 0.2 ? 17 : 25));
        }
    }
}

TEST(a_chosen_palette_stays_itself_and_no_mix_is_grey) {
    for (int i = 0; i < COUNT(palettes); i++) {
        for (int face = 0; face < (i == 0 ? COUNT(built_in) : 1); face++) {
            for (int as_character = 0; as_character < 2; as_character++) {
                rehearsal *run = rehearse(built_in[face], as_character, 1);
                run->frame_ms = 100;
                assert_keeps_its_colour(run, palettes[i]);
            }
        }
    }
}

TEST(the_characters_keep_their_colours_too) {
    const swarm_face *const characters[] = {&swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};
    for (int i = 0; i < 3 * COUNT(characters); i++) {
        rehearsal *run = rehearse(characters[i / 3], false, 1);
        run->frame_ms = 100;
        assert_keeps_its_colour(run, palettes[i % 3]);
    }
}

TEST(a_green_face_speaks_green_and_a_sad_one_keeps_its_skin) {
    picture green = after(still_nova(), "palette matrix;state speaking");
    assert_below(degrees_apart(OF_BOX(hue, green, skin), 130), 15);
    assert_above(OF_BOX(saturation, green, skin), 0.5);
    picture usual = after(still_nova(), "");
    picture sad = after(still_nova(), "emotion sad;state speaking");
    assert_below(degrees_apart(OF_BOX(hue, sad, skin), OF_BOX(hue, usual, skin)), 15);
    assert_above(OF_BOX(saturation, sad, skin) / OF_BOX(saturation, usual, skin), 0.75);
}

TEST(a_character_keeps_its_colour_through_a_conversation) {
    static const char *const talk[] = {"listening", "thinking", "speaking", "muted"};
    rehearsal *run = rehearse_still(true);
    double own_hue = OF_TINT(hue, run->scene.colours[0]);
    for (int i = 0; i < COUNT(talk); i++) {
        take_state(run, talk[i]);
        assert_below(degrees_apart(OF_TINT(hue, pass(run, SETTLING_MS)->colours[0]), own_hue), 17);
    }
    uint8_t accent[3];
    memcpy(accent, run->scene.colours[SWARM_TINT_IRIS], sizeof accent);
    wear(run, "matrix");
    assert_memory_equal(run->scene.colours[SWARM_TINT_IRIS], accent, sizeof accent);
}

TEST(tint_scales_the_change_and_at_0_keeps_the_pictures_own_colours) {
    swarm_face_view view;
    swarm_face_open(&swarm_face_pip, &view);
    rehearsal *run = rehearse(&swarm_face_pip, false, 1);
    feel(run, "angry", 100);
    take_state(run, "error");
    double before = 360;
    for (int tint = 100; tint >= 0; tint -= 50) {
        swarm_actor_set_tint(&run->actor, tint);
        double apart = degrees_apart(OF_TINT(hue, pass(run, SETTLING_MS)->colours[0]), OF_TINT(hue, view.tints));
        assert_below(apart, before - 3);
        before = apart;
    }
    assert_memory_equal(run->scene.colours, view.tints, 3 * SWARM_FACE_TINTS);
}

TEST(any_colour_survives_being_taken_apart) {
    for (uint32_t colour = 0; colour <= 0xFFFFFF; colour += 37) {
        uint8_t rgb[3];
        swarm_hsv_write(swarm_hsv_of(colour), rgb);
        assert_int_equal(rgb[0] << 16 | rgb[1] << 8 | rgb[2], colour);
    }
}

TEST(brightness_dims_the_eyes_and_effects_too_and_keeps_the_hue) {
    const box parts[] = {skin, eye_of(&swarm_face_nova, 0), {0, 0, 85, 240}};
    picture full = after(still_nova(), "palette ember;state thinking");
    picture dim = after(still_nova(), "palette ember;state thinking;brightness 10");
    for (int i = 0; i < COUNT(parts); i++)
        assert_between(light_in(dim, parts[i]) / light_in(full, parts[i]), 0.08, i < 2 ? 0.25 : 0.5);
    assert_below(degrees_apart(OF_BOX(hue, dim, skin), OF_BOX(hue, full, skin)), 4);
    assert_below(lit_share(after(still_nova(), "emotion loving;brightness 0"), WHOLE), 0);
}

RUN_CASES(CASE(a_chosen_palette_stays_itself_and_no_mix_is_grey), CASE(the_characters_keep_their_colours_too),
          CASE(a_green_face_speaks_green_and_a_sad_one_keeps_its_skin),
          CASE(a_character_keeps_its_colour_through_a_conversation),
          CASE(tint_scales_the_change_and_at_0_keeps_the_pictures_own_colours),
          CASE(any_colour_survives_being_taken_apart), CASE(brightness_dims_the_eyes_and_effects_too_and_keeps_the_hue))
