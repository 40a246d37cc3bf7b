/* The same particles go into another face or a plain shape. */
#include <stdlib.h>

#include "support/face_file.h"
#include "support/take.h"

static void assert_morphs_into(take *shot, const swarm_face *face) {
    swarm_config config = shot->config;
    config.face = *face;
    trying("%s, style %d", face->name, config.style);
    picture before = photograph(shot);
    char line[32];
    snprintf(line, sizeof line, "face %s", face->name);
    tell(shot, line);
    step(shot, FRAME_MS);
    /* They set out from where they were. */
    assert_above(likeness(glance(shot), before), config.style == SWARM_STYLE_SOFT ? 0.9 : 0.84);
    assert_below(run_until(shot, SWARM_HOLDING), FORMING_MS);
    picture morphed = after(shot, "");
    picture wanted = long_exposure(start_still(config));
    assert_above(likeness(morphed, wanted), config.style == SWARM_STYLE_SOFT ? 0.998 : 0.95);
    assert_below(difference(morphed, wanted, WHOLE), config.style == SWARM_STYLE_SOFT ? 2.5 : 8);
}

TEST(into_a_face_a_plain_shape_and_back) {
    const swarm_face faces[] = {swarm_face_sage, slab((box){20, 100, 300, 140})};
    for (swarm_style style = SWARM_STYLE_SOFT; style <= SWARM_STYLE_CLASSIC; style++) {
        swarm_config config = config_of(&swarm_face_nova);
        config.style = style;
        config.faces = faces;
        config.face_count = COUNT(faces);
        take *shot = start_still(config);
        assert_morphs_into(shot, &faces[0]);
        assert_morphs_into(shot, &faces[1]);
        assert_morphs_into(shot, &swarm_face_nova);
    }
}

TEST(a_plain_shape_ignores_eyes_and_mouth) {
    swarm_face shape = slab((box){100, 60, 220, 200});
    take *shot = start_still(config_of(&shape));
    tell(shot, "blink;mouth 100;eyes 0;viseme oculus aa;wink left");
    assert_in_step(shot, start_still(shot->config), 500);
}

TEST(a_plain_shape_grows_no_tears_or_tongue) {
    static const swarm_effect effects[] = {SWARM_EFFECT_TEARS,  SWARM_EFFECT_BLUSH,  SWARM_EFFECT_KISS,
                                           SWARM_EFFECT_TONGUE, SWARM_EFFECT_SHADES, SWARM_EFFECT_SWEAT,
                                           SWARM_EFFECT_SPARKS};
    swarm_face shape = slab((box){100, 100, 220, 140});
    swarm_config config = config_of(&shape);
    picture plain = after(start_still(config), "");
    for (int i = 0; i < COUNT(effects); i++) {
        const swarm_emotion own = {.name = "own", .effect = effects[i]};
        config.emotions = &own;
        config.emotion_count = 1;
        assert_that(are_same(after(start_still(config), "emotion own"), plain) == (effects[i] != SWARM_EFFECT_SPARKS));
    }
}

TEST(the_emotion_carries_over) {
    take *shot = still_nova();
    tell(shot, "emotion sad");
    assert_int_equal(swarm_morph(shot->face, &swarm_face_pip), SWARM_OK);
    run(shot, FORMING_MS);
    assert_above(likeness(long_exposure(shot), after(start_still(config_of(&swarm_face_pip)), "emotion sad")), 0.997);
}

/* ASan is the judge. */
TEST(the_old_bytes_are_free_after_one_step) {
    static const char *const befores[] = {"", "scatter", "sleep"};
    for (int i = 0; i < COUNT(befores); i++) {
        uint8_t *file = malloc(swarm_face_pip.bytes);
        assert_non_null(file);
        swarm_face old = {NULL, memcpy(file, swarm_face_pip.data, swarm_face_pip.bytes), swarm_face_pip.bytes};
        take *shot = start_still(config_of(&old));
        tell(shot, befores[i]);
        run(shot, 3000);
        assert_int_equal(swarm_morph(shot->face, &swarm_face_nova), SWARM_OK);
        step(shot, FRAME_MS);
        free(file);
        assert_int_equal(swarm_get_phase(shot->face), i == 2 ? SWARM_ASLEEP : SWARM_FORMING);
        tell(shot, "palette picture;wake");
        run(shot, FORMING_MS);
        assert_above(likeness(glance(shot), glance(still_nova())), 0.99);
    }
}

static swarm_face pip_on_the_heap(void) {
    uint8_t *file = malloc(swarm_face_pip.bytes);
    assert_non_null(file);
    return (swarm_face){"own", memcpy(file, swarm_face_pip.data, swarm_face_pip.bytes), swarm_face_pip.bytes};
}

TEST(a_first_face_whose_bytes_may_be_freed_loses_its_name) {
    swarm_face own = pip_on_the_heap();
    take *shot = start_still(config_of(&own));
    assert_int_equal(swarm_morph(shot->face, &swarm_face_nova), SWARM_OK);
    step(shot, FRAME_MS);
    free((void *)own.data);
    assert_int_equal(swarm_command(shot->face, "face own", NULL, 0), SWARM_ERROR_UNKNOWN_NAME);
    assert_null(swarm_list_name(shot->face, SWARM_LIST_FACES, 0));
}

TEST(a_first_face_keeps_its_name_if_it_is_built_in_or_listed_or_left_by_a_command) {
    take *built = still_nova();
    swarm_morph(built->face, &swarm_face_sage);
    tell(built, "face nova");
    const swarm_face faces[] = {swarm_face_sage, pip_on_the_heap()};
    swarm_config config = config_of(&faces[1]);
    config.faces = faces;
    config.face_count = 1;
    tell(start(config), "face sage;face own");
    config.face.name = "first";
    config.face_count = 2;
    take *listed = start(config);
    swarm_morph(listed->face, &swarm_face_sage);
    tell(listed, "face first");
    free((void *)faces[1].data);
}

TEST(the_face_shown_is_only_told_to_form_but_new_bytes_in_its_place_are_a_new_face) {
    uint8_t *slot = memcpy(scratch(BAKE_FACE_BYTES), swarm_face_pip.data, swarm_face_pip.bytes);
    take *shot = start_still(config_of(&(swarm_face){"slot", slot, BAKE_FACE_BYTES}));
    tell(shot, "face slot");
    assert_int_equal(swarm_get_phase(shot->face), SWARM_HOLDING);
    tell(shot, "scatter;face slot");
    assert_int_equal(swarm_get_phase(shot->face), SWARM_FORMING);
    run(shot, FORMING_MS);
    memcpy(slot, swarm_face_sage.data, swarm_face_sage.bytes);
    tell(shot, "face slot");
    run(shot, FORMING_MS);
    assert_above(likeness(glance(shot), glance(start_still(config_of(&swarm_face_sage)))), 0.99);
}

TEST(a_damaged_face_is_refused_and_changes_nothing) {
    take *shot = still_nova();
    swarm_face cut = {"cut", swarm_face_pip.data, 1000};
    assert_int_equal(swarm_morph(shot->face, &cut), SWARM_ERROR_FACE_CUT_OFF);
    assert_int_equal(swarm_morph(shot->face, NULL), SWARM_ERROR_NO_FACE);
    assert_in_step(shot, still_nova(), 200);
}

RUN_CASES(CASE(into_a_face_a_plain_shape_and_back), CASE(a_plain_shape_ignores_eyes_and_mouth),
          CASE(a_plain_shape_grows_no_tears_or_tongue), CASE(the_emotion_carries_over),
          CASE(the_old_bytes_are_free_after_one_step), CASE(a_first_face_whose_bytes_may_be_freed_loses_its_name),
          CASE(a_first_face_keeps_its_name_if_it_is_built_in_or_listed_or_left_by_a_command),
          CASE(the_face_shown_is_only_told_to_form_but_new_bytes_in_its_place_are_a_new_face),
          CASE(a_damaged_face_is_refused_and_changes_nothing))
