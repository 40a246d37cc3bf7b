/* Names, emoji and aliases; and what happens to a name that is none of them. */
#include "support/names.h"
#include "support/take.h"
#include "swarmface_text.h"

static picture once_told(swarm_config config, const char *verb, const char *name) {
    char line[64];
    snprintf(line, sizeof line, "%s %s", verb, name);
    trying("%s", line);
    take *shot = start(config);
    tell(shot, line);
    step(shot, 800);
    return glance(shot);
}

static bool are_synonyms(const char *verb, const char *one, const char *other) {
    swarm_config config = config_of(&swarm_face_nova);
    return are_same(once_told(config, verb, one), once_told(config, verb, other));
}

TEST(every_emotion_answers_to_its_emoji) {
    for (int i = 0; i < COUNT(emotions); i++)
        assert_that(are_synonyms("emotion", emotions[i].name, emotions[i].emoji));
    assert_that(!are_synonyms("emotion", "happy", "sad"));
}

TEST(the_names_of_m5stack_avatar_and_esphome_are_aliases) {
    assert_that(are_synonyms("emotion", "Doubt", "confused"));
    assert_that(are_synonyms("state", "replying", "speaking"));
    assert_that(are_synonyms("state", "NOT_READY", "muted"));
    assert_that(are_synonyms("state", "timer_finished", "speaking"));
}

TEST(an_unknown_name_suggests_the_nearest_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"scater", "\"scatter\""},
        {"emotions happy", "\"emotion\""},
        {"emotion hapy", "\"happy\""},
        {"emotion SUPRISED", "\"surprised\""},
        {"emotion disgusting", "\"disgust\""},
        {"emotion warning", "unknown emotion \"warning\""},
        {"emotion cloud_off", "unknown emotion \"cloud_off\""},
        {"emotion \U0001F680", "unknown emotion \"\U0001F680\""},
        {"state listen", "\"listening\""},
        {"state mute", "\"muted\""},
        {"palette gohst", "\"ghost\""},
        {"face nva", "\"nova\""},
        {"viseme occulus aa", "\"oculus\""},
        {"viseme rhubarb aa", "the choices are A, B, "},
    };
    take *shot = still_nova();
    take *twin = still_nova();
    tell(shot, "emotion sad;state thinking");
    tell(twin, "emotion sad;state thinking");
    for (int i = 0; i < COUNT(cases); i++) {
        char reply[SWARM_REPLY_BYTES];
        assert_int_equal(swarm_command(shot->face, cases[i][0], reply, sizeof reply), SWARM_ERROR_UNKNOWN_NAME);
        trying("%.200s", reply);
        assert_that(strstr(reply, cases[i][1]) != NULL);
        assert_in_step(shot, twin, 50);
    }
    static const char *const unknown[] = {NULL, "", "happ", "happyy", "\xF0\x9F\x99"};
    for (int i = 0; i < COUNT(unknown); i++) {
        assert_int_equal(swarm_emote(shot->face, unknown[i], 100), SWARM_ERROR_UNKNOWN_NAME);
        assert_int_equal(swarm_set_state(shot->face, unknown[i]), SWARM_ERROR_UNKNOWN_NAME);
        assert_int_equal(swarm_set_palette(shot->face, unknown[i]), SWARM_ERROR_UNKNOWN_NAME);
        assert_int_equal(swarm_viseme(shot->face, "oculus", unknown[i], 0), SWARM_ERROR_UNKNOWN_NAME);
    }
    assert_in_step(shot, twin, 500);
}

TEST(with_no_near_name_it_gives_the_choices) {
    static const char *const cases[][2] = {
        {"happy", "unknown command \"happy\"; did you mean \"emotion happy\"?"},
        {"ice", "unknown command \"ice\"; did you mean \"palette ice\"?"},
        {"jump", "unknown command \"jump\"; the choices are scatter, form, "},
        {"palette blue", "unknown palette \"blue\"; the choices are picture, ember, "},
        {"palette ff880", "unknown palette \"ff880\"; the choices are "},
        {"emotion \U0001F680", "; the choices are neutral, happy, "},
        {"state on", "; the choices are idle, listening, thinking, speaking, error, muted"},
        {"viseme polly x", "; the choices are sil, p, t, S, T, "},
    };
    take *shot = still_nova();
    for (int i = 0; i < COUNT(cases); i++) {
        char reply[SWARM_REPLY_BYTES];
        assert_int_equal(swarm_command(shot->face, cases[i][0], reply, sizeof reply), SWARM_ERROR_UNKNOWN_NAME);
        trying("%.200s", reply);
        assert_that(strstr(reply, cases[i][1]) != NULL);
    }
}

TEST(a_colour_needs_no_hash_and_a_name_may_be_in_quotes) {
    assert_that(are_synonyms("palette", "ff8800", "#FF8800"));
    assert_that(are_synonyms("palette", "\"#ff8800\" # orange", "#FF8800"));
    const swarm_face faces[] = {swarm_face_pip, {"Tom's #2 face", swarm_face_sage.data, swarm_face_sage.bytes}};
    swarm_config config = config_of(&swarm_face_nova);
    config.faces = faces;
    config.face_count = COUNT(faces);
    tell(start(config), "face \"pip\";face 'pip';face \u201Cpip\u201D;face \u2018pip\u2019;face \"Tom's #2 face\"");
    assert_int_equal(swarm_command(start(config)->face, "face \"pip", NULL, 0), SWARM_ERROR_UNKNOWN_NAME);
}

TEST(a_program_may_add_and_replace_emotions) {
    static const swarm_emotion own[] = {
        {.name = "Smug", .emoji = 0x263A, .pose = {.left = {.mouth_corner = 100}, .tilt = -60}},
        {.name = "angry"},
    };
    swarm_config config = config_of(&swarm_face_nova);
    config.emotions = own;
    config.emotion_count = COUNT(own);
    picture neutral = once_told(config, "emotion", "neutral");
    picture smug = once_told(config, "emotion", "smug");
    assert_above(difference(smug, neutral, WHOLE), 3);
    assert_that(are_same(smug, once_told(config, "emotion", "\u263A\uFE0F")));
    assert_that(are_same(neutral, once_told(config, "emotion", "angry")));
    assert_that(are_same(neutral, once_told(config, "emotion", "\U0001F620")));
    char reply[SWARM_REPLY_BYTES];
    swarm_command(start(config)->face, "emotion smugg", reply, sizeof reply);
    assert_non_null(strstr(reply, "\"Smug\""));
}

/* So that the manual cannot fall behind the names that these tests know. */
TEST(the_manual_lists_every_name) {
    static char page[16384];
    FILE *file = fopen(SWARM_SOURCE_DIR "/docs/commands.md", "r");
    assert_non_null(file);
    assert_in_range(fread(page, 1, sizeof page - 1, file), 1, sizeof page - 2);
    fclose(file);
    for (int i = 0; i < COUNT(emotions); i++)
        assert_that(strstr(page, emotions[i].name) != NULL && strstr(page, emotions[i].emoji) != NULL);
    char help[SWARM_REPLY_BYTES];
    swarm *face = still_nova()->face;
    swarm_text_init(face, scratch(swarm_text_memory_needed()), swarm_text_memory_needed());
    swarm_command(face, "help", help, sizeof help);
    for (const char *usage = help + 2; usage != NULL; usage = strchr(usage, ',')) {
        char verb[32] = "`";
        usage += strspn(usage, ", ");
        strncat(verb, usage, strcspn(usage, ", "));
        trying("%s", verb);
        assert_that(strstr(page, verb) != NULL);
    }
}

RUN_CASES(CASE(every_emotion_answers_to_its_emoji), CASE(the_names_of_m5stack_avatar_and_esphome_are_aliases),
          CASE(an_unknown_name_suggests_the_nearest_and_changes_nothing), CASE(with_no_near_name_it_gives_the_choices),
          CASE(a_colour_needs_no_hash_and_a_name_may_be_in_quotes), CASE(a_program_may_add_and_replace_emotions),
          CASE(the_manual_lists_every_name))
