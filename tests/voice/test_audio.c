/* The public calls, from sound to what the face is told to show. */
#include <stdlib.h>
#include <string.h>

#include "src/swarmface/base/fixed.h"
#include "stage.h"

enum { FRAMES = CLIP_MS / 10 - 5 };

static void record(stage *on, swarm_speech *shown) {
    for (int frame = 0; frame < FRAMES; frame++)
        shown[frame] = stage_wait(on, frame ? 10 : 0);
    stage_close(on);
}

static void record_whole_clip(swarm_speech *shown) {
    stage on = stage_open(NULL);
    stage_feed(&on, 0, CLIP_MS);
    record(&on, shown);
}

static void chunks_of_any_size_give_the_same_shapes(void **state) {
    (void)state;
    swarm_speech whole[FRAMES];
    record_whole_clip(whole);
    assert_true(whole[IN_VOWEL_MS / 10].blend[SWARM_SHAPE_OPEN] > OPEN_WIDE);
    static const size_t sizes[] = {1, 7, 160, 960};
    for (size_t i = 0; i < SWARM_COUNT(sizes); i++) {
        stage on = stage_open(NULL);
        for (size_t at = 0; at < CLIP_MS * PER_MS; at += sizes[i]) {
            assert_int_equal(swarm_voice_set_format(on.voice, BABBLE_HZ, 1), SWARM_OK);
            assert_int_equal(swarm_voice_feed(on.voice, stage_clip() + at, sizes[i]), sizes[i]);
        }
        swarm_speech chunked[FRAMES];
        record(&on, chunked);
        assert_memory_equal(chunked, whole, sizeof whole);
    }
}

static void live_sound_lags_by_no_more_than_the_look_ahead(void **state) {
    (void)state;
    swarm_speech whole[FRAMES];
    record_whole_clip(whole);
    for (int chunk_ms = 10; chunk_ms <= 100; chunk_ms += 10) {
        stage on = stage_open(NULL);
        for (int at_ms = 0; at_ms < 3000; at_ms += 10) {
            if (at_ms % chunk_ms == 0)
                stage_feed(&on, at_ms, chunk_ms);
            swarm_speech shown = stage_wait(&on, 10);
            int frame = at_ms / 10;
            bool found = frame < 20;
            for (int lag = -1; lag <= 5 && !found; lag++)
                found = memcmp(&shown, &whole[frame - lag], sizeof shown) == 0;
            assert_true(found);
        }
        stage_close(&on);
    }
}

static void the_mouth_shuts_in_a_pause_between_60_ms_chunks(void **state) {
    (void)state;
    static const int16_t silence[20 * PER_MS];
    for (int feeds_silence = 0; feeds_silence < 2; feeds_silence++) {
        stage on = stage_open(NULL);
        for (int utterance = 0; utterance < 2; utterance++) {
            swarm_speech shown = {0};
            for (int at_ms = 0; at_ms < IN_VOWEL_MS; at_ms += 60) {
                stage_feed(&on, at_ms, 60);
                shown = stage_wait(&on, 60);
            }
            assert_true(stage_movement(shown) > OPEN_WIDE);
            for (int paused_ms = 20; paused_ms <= 500; paused_ms += 20) {
                swarm_voice_feed(on.voice, silence, feeds_silence ? SWARM_COUNT(silence) : 0);
                shown = stage_wait(&on, 20);
                assert_true(paused_ms < 200 || stage_movement(shown) < 8);
            }
        }
        stage_close(&on);
    }
}

static void sound_that_stops_in_a_vowel_is_let_go_gently(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    stage_feed(&on, 0, IN_VOWEL_MS);
    stage_wait(&on, 0);
    int movement = stage_movement(stage_wait(&on, IN_VOWEL_MS));
    assert_true(movement > OPEN_WIDE);
    for (int ms = 0; ms < 100; ms += 10) {
        int next = stage_movement(stage_wait(&on, 10));
        assert_in_range(movement - next, 0, 60);
        movement = next;
    }
    assert_int_equal(movement, 0);
    stage_close(&on);
}

static void speech_fed_before_a_hush_goes_and_speech_fed_after_stays(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    for (int round = 0; round < 100; round++) {
        stage_feed(&on, 0, 1000 + round);
        on.source->hush(on.source);
        if (round % 2)
            assert_int_equal(stage_movement(stage_wait(&on, 20)), 0);
        stage_feed(&on, BABBLE_CYCLE_MS - 200, 800);
        stage_wait(&on, 100);
        assert_true(stage_movement(stage_wait(&on, 50)) < 64);
        assert_true(stage_movement(stage_wait(&on, 150)) > OPEN_WIDE);
    }
    stage_close(&on);
}

static int32_t unheard_ms(stage *on) {
    swarm_speech_progress progress = on->source->progress(on->source);
    return (int32_t)(progress.fed_ms - progress.heard_ms);
}

static void sound_of_any_length_is_heard_on_time_and_to_its_end(void **state) {
    (void)state;
    static const int lengths_ms[] = {1, 9, 10, 33, 59, 60, 61, 1004};
    for (int delay_ms = 0; delay_ms <= 300; delay_ms += 150) {
        for (size_t i = 0; i < SWARM_COUNT(lengths_ms); i++) {
            stage on = stage_open(NULL);
            swarm_voice_set_delay(on.voice, delay_ms);
            for (int utterance = 0; utterance < 3; utterance++) {
                int length_ms = lengths_ms[i];
                stage_feed(&on, 0, length_ms);
                assert_int_equal(unheard_ms(&on), length_ms);
                for (int ms = 5; ms < delay_ms + length_ms + 200; ms += 5) {
                    stage_wait(&on, 5);
                    int expected_ms = swarm_clamp(delay_ms + length_ms - ms, 0, length_ms);
                    assert_in_range(unheard_ms(&on), expected_ms, expected_ms + (utterance ? 9 : 0));
                }
                assert_int_equal(unheard_ms(&on), 0);
            }
            stage_feed(&on, 0, 1003);
            on.source->hush(on.source);
            assert_int_equal(unheard_ms(&on), 0);
            stage_close(&on);
        }
    }
}

static void a_full_queue_takes_the_rest_later(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    stage_feed(&on, 0, CLIP_MS);
    size_t taken = swarm_voice_feed(on.voice, stage_clip(), CLIP_MS * PER_MS);
    assert_in_range(CLIP_MS + taken / PER_MS, 5000, 5200);
    assert_int_equal(swarm_voice_feed(on.voice, stage_clip(), 1), 0);
    stage_wait(&on, 0);
    stage_wait(&on, 500);
    assert_in_range(swarm_voice_feed(on.voice, stage_clip(), CLIP_MS * PER_MS) / PER_MS, 500, 510);
    stage_close(&on);
}

static void only_a_loud_vowel_is_stressed(void **state) {
    (void)state;
    enum { SYLLABLE_MS = 200, LOUD = 7 };
    stage on = stage_open(NULL);
    int16_t pcm[2 * SYLLABLE_MS * PER_MS] = {0};
    int stress[10] = {0};
    for (int syllable = 0; syllable < 10; syllable++) {
        for (int i = 0; i < SYLLABLE_MS * PER_MS; i++)
            pcm[SYLLABLE_MS * PER_MS / 2 + i] = (int16_t)(stage_clip()[250 * PER_MS + i] / (syllable == LOUD ? 1 : 3));
        swarm_voice_feed(on.voice, pcm, SWARM_COUNT(pcm));
    }
    for (int ms = 0; ms < 20 * SYLLABLE_MS; ms += 10) {
        int *most = &stress[ms / (2 * SYLLABLE_MS)];
        *most = swarm_max(*most, stage_wait(&on, 10).stress);
    }
    assert_true(stress[LOUD] > 100);
    for (int syllable = 4; syllable < 10; syllable++)
        assert_true(syllable == LOUD || stress[syllable] < 20);
    stage_close(&on);
}

static void the_level_follows_speech_and_ignores_hiss(void **state) {
    (void)state;
    swarm_speech whole[FRAMES];
    record_whole_clip(whole);
    assert_true(whole[IN_VOWEL_MS / 10].level > 200);
    assert_int_equal(whole[BABBLE_CYCLE_MS / 10 - 10].level, 0);
    stage on = stage_open(NULL);
    uint32_t dice = 1;
    for (int i = 0; i < CLIP_MS * PER_MS; i++)
        swarm_voice_feed(on.voice, &(int16_t){(int16_t)swarm_random_between(&dice, -3000, 3000)}, 1);
    record(&on, whole);
    for (int frame = 0; frame < FRAMES; frame++)
        assert_int_equal(whole[frame].level + whole[frame].stress + stage_movement(whole[frame]), 0);
}

static void wrong_settings_are_refused(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    swarm_voice *other = NULL;
    size_t bytes = swarm_voice_memory_needed();
    assert_true(bytes <= 8192);
    assert_int_equal(swarm_voice_init(&other, on.face, on.memory[1], bytes - 1), SWARM_ERROR_MEMORY);
    assert_int_equal(swarm_voice_init(&other, on.face, NULL, bytes), SWARM_ERROR_MEMORY);
    assert_int_equal(swarm_voice_init(&other, NULL, on.memory[1], bytes), SWARM_ERROR_ARGUMENT);
    assert_null(other);
    assert_int_equal(swarm_voice_set_format(on.voice, 7999, 1), SWARM_ERROR_AUDIO_FORMAT);
    assert_int_equal(swarm_voice_set_format(on.voice, 48001, 2), SWARM_ERROR_AUDIO_FORMAT);
    assert_int_equal(swarm_voice_set_format(on.voice, 16000, 0), SWARM_ERROR_AUDIO_FORMAT);
    assert_int_equal(swarm_voice_set_format(on.voice, 16000, 3), SWARM_ERROR_AUDIO_FORMAT);
    assert_int_equal(swarm_voice_set_delay(on.voice, 4001), SWARM_ERROR_ARGUMENT);
    assert_int_equal(swarm_voice_feed(on.voice, NULL, 0), 0);
    stage_close(&on);
}

/* The sanitisers watch for overflow, and stage_wait checks the blend. */
static void any_sound_settings_and_times_end_at_rest(void **state) {
    (void)state;
    stage on = stage_open(NULL);
    uint32_t dice = 7;
    int16_t pcm[4000];
    for (int round = 0; round < 1500; round++) {
        int32_t period = swarm_random_between(&dice, 1, 1 << swarm_random_between(&dice, 0, 11));
        int32_t quietening = round % 3 ? 0 : swarm_random_between(&dice, 0, 15);
        for (int32_t i = 0; i < (int32_t)SWARM_COUNT(pcm); i++) {
            int32_t square = i / period % 2 ? INT16_MAX : INT16_MIN;
            pcm[i] = (int16_t)((round % 5 ? square : swarm_random_between(&dice, -32767, 32767)) >> quietening);
        }
        uint32_t rate_hz =
            round % 2 ? (uint32_t)swarm_random_between(&dice, 8000, 48000) : 8000U * swarm_random_between(&dice, 1, 6);
        assert_int_equal(swarm_voice_set_format(on.voice, rate_hz, swarm_random_between(&dice, 1, 2)), SWARM_OK);
        assert_int_equal(swarm_voice_set_delay(on.voice, swarm_random_between(&dice, 0, 4000) >> round % 8), SWARM_OK);
        swarm_voice_feed(on.voice, pcm, swarm_random_between(&dice, 0, SWARM_COUNT(pcm) / 2));
        if (swarm_random_between(&dice, 0, 40) == 0)
            on.source->hush(on.source);
        stage_wait(&on, round % 50 ? (uint32_t)swarm_random_between(&dice, 0, 100) : swarm_hash(round));
    }
    stage_wait(&on, 0);
    assert_int_equal(stage_movement(stage_wait(&on, 10000)), 0);
    stage_close(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_of_any_size_give_the_same_shapes),
        cmocka_unit_test(live_sound_lags_by_no_more_than_the_look_ahead),
        cmocka_unit_test(the_mouth_shuts_in_a_pause_between_60_ms_chunks),
        cmocka_unit_test(sound_that_stops_in_a_vowel_is_let_go_gently),
        cmocka_unit_test(speech_fed_before_a_hush_goes_and_speech_fed_after_stays),
        cmocka_unit_test(sound_of_any_length_is_heard_on_time_and_to_its_end),
        cmocka_unit_test(a_full_queue_takes_the_rest_later),
        cmocka_unit_test(only_a_loud_vowel_is_stressed),
        cmocka_unit_test(the_level_follows_speech_and_ignores_hiss),
        cmocka_unit_test(wrong_settings_are_refused),
        cmocka_unit_test(any_sound_settings_and_times_end_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
