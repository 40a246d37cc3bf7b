/* Speech engines' names for mouth shapes, and the queue that they wait in. */
#include "rehearsal.h"

static int shape_of(const char *set, const char *name) {
    return swarm_find_viseme(swarm_names_find(swarm_viseme_sets(), swarm_name_of(set)), swarm_name_of(name));
}

TEST(one_sound_has_one_shape_in_every_set) {
    static const char *const sounds[][3] = {
        {"sil", "0", "sil"}, {"PP", "21", "p"}, {"FF", "18", "f"}, {"TH", "17", "T"},      {"DD", "19", "t"},
        {"kk", "20", "k"},   {"CH", "16", "S"}, {"SS", "15", "s"}, {"RR", "13", "r"},      {"viseme_aa", "2", "a"},
        {"E", "4", "E"},     {"ih", "6", "i"},  {"oh", "8", "o"},  {"Viseme_U", "7", "u"},
    };
    uint32_t seen = 0;
    for (int i = 0; i < COUNT(sounds); i++) {
        trying("%s", sounds[i][0]);
        int shape = shape_of("oculus", sounds[i][0]);
        assert_that(shape >= 0 && shape == shape_of("azure", sounds[i][1]) && shape == shape_of("polly", sounds[i][2]));
        seen |= 1U << shape;
    }
    assert_int_equal(seen, (1U << SWARM_VISEMES) - 1);
}

TEST(every_name_that_the_engines_send_is_taken) {
    take *shot = small_nova();
    char line[32];
    for (int id = 0; id <= 22; id++) {
        snprintf(line, sizeof line, "viseme azure %d", id);
        assert_int_equal(swarm_command(shot->face, line, NULL, 0), id < 22 ? SWARM_OK : SWARM_ERROR_UNKNOWN_NAME);
    }
    for (const char *letter = "ptSTfkirsu@aeEoOlB"; *letter != '\0'; letter++) {
        snprintf(line, sizeof line, "viseme polly %c", *letter);
        tell(shot, line);
    }
    tell(shot, "viseme oculus ou;viseme oculus viseme_sil;viseme polly P");
    assert_int_equal(swarm_viseme(shot->face, "oculus", "viseme_", 0), SWARM_ERROR_UNKNOWN_NAME);
}

/* Against a plain list, with gaps of every size, and time passing between additions. */
TEST(cues_come_out_at_their_times_whatever_order_they_went_in) {
    enum { CUES = 80 };
    for (uint32_t seed = 0; seed < 200; seed++) {
        uint32_t dice = seed;
        swarm_cues cues = {0};
        uint64_t due_ms[CUES];
        uint64_t now_ms = 0;
        for (int added = 0; added < CUES || cues.used > 0;) {
            if (added < CUES && roll(&dice, 0, 3) > 0) {
                uint32_t delay_ms = (uint32_t)roll(&dice, 1, 30) << (roll(&dice, 0, 3) * 8);
                due_ms[added] = now_ms + delay_ms;
                assert_that(swarm_cues_add(&cues, added++ % SWARM_VISEMES, delay_ms));
                continue;
            }
            uint64_t next_ms = now_ms + (added < CUES ? (uint32_t)roll(&dice, 1, 9000) : UINT32_MAX);
            uint32_t most_ms = (uint32_t)(next_ms - now_ms);
            uint64_t last_ms = now_ms;
            uint8_t wanted = UINT8_MAX;
            for (int i = 0; i < added; i++) {
                last_ms = due_ms[i] > last_ms ? due_ms[i] : last_ms;
                if (due_ms[i] > now_ms && due_ms[i] <= next_ms) {
                    next_ms = due_ms[i];
                    wanted = (uint8_t)(i % SWARM_VISEMES);
                }
            }
            uint8_t shape = UINT8_MAX;
            assert_int_equal(swarm_cues_left_ms(&cues), last_ms - now_ms);
            assert_int_equal(swarm_cues_pass(&cues, most_ms, &shape), next_ms - now_ms);
            assert_int_equal(shape, wanted);
            now_ms = next_ms;
        }
    }
}

TEST(a_long_sentence_can_be_queued_at_once) {
    take *shot = start_still(small_config(&swarm_face_nova));
    for (uint32_t cue = 0; cue < 250; cue++)
        assert_int_equal(swarm_viseme(shot->face, "rhubarb", cue % 2 == 0 ? "D" : "A", 5000 + 100 * cue), SWARM_OK);
    step(shot, 5000);
    for (uint32_t cue = 0; cue < 250; cue++) {
        step(shot, 100);
        assert_that((swarm_get_snapshot(shot->face).mouth_open > 40) == (cue % 2 == 0));
    }
}

RUN_CASES(CASE(one_sound_has_one_shape_in_every_set), CASE(every_name_that_the_engines_send_is_taken),
          CASE(cues_come_out_at_their_times_whatever_order_they_went_in), CASE(a_long_sentence_can_be_queued_at_once))
