/* Emotions, states and palettes, as they are seen. */
#include <stdlib.h>

#include "support/face_file.h"
#include "support/names.h"
#include "support/take.h"

static const box head = {90, 30, 230, 220}, skin = {150, 110, 170, 150};

static picture showing(const swarm_face *face, const char *verb, const char *name) {
    char line[64];
    snprintf(line, sizeof line, "%s %s", verb, name);
    return after(start_still(config_of(face)), line);
}

TEST(every_emotion_is_visibly_its_own_on_every_face) {
    for (int index = 0; index < COUNT(built_in); index++) {
        picture seen[COUNT(emotions)];
        double least = INFINITY;
        for (int i = 0; i < COUNT(emotions); i++) {
            seen[i] = showing(built_in[index], "emotion", emotions[i].name);
            for (int other = 0; other < i; other++) {
                double apart = difference(seen[i], seen[other], head);
                if (apart < least)
                    trying("%s: %s and %s", built_in[index]->name, emotions[i].name, emotions[other].name);
                least = fmin(least, apart);
            }
        }
        assert_above(least, built_in[index] == &swarm_face_pip ? 7 : 12); /* most of a cartoon is flat colour */
        release_all(NULL);
    }
}

TEST(strength_scales_an_emotion_and_is_clamped) {
    picture neutral = showing(&swarm_face_nova, "emotion", "neutral");
    double before = -1;
    picture seen = neutral;
    for (int amount = 0; amount <= 125; amount += 25) {
        take *shot = still_nova();
        swarm_emote(shot->face, "sad", amount);
        picture weaker = seen;
        seen = after(shot, "");
        double apart = difference(seen, neutral, head);
        if (amount == 0 || amount > 100)
            assert_that(are_same(seen, weaker));
        else
            assert_above(apart - before, 1);
        before = apart;
    }
}

/* The largest change between frames, as a share of the whole change. */
static double largest_lurch(take *shot, const char *commands) {
    picture first = photograph(shot);
    picture before = first;
    double largest = 0;
    tell(shot, commands);
    for (int ms = 0; ms < 800; ms += 10) {
        step(shot, 10);
        picture now = photograph(shot);
        largest = fmax(largest, 1 - likeness(before, now));
        before = now;
    }
    return largest / (1 - likeness(first, before));
}

TEST(an_emotion_eases_in_from_wherever_the_face_is) {
    take *shot = still_nova();
    assert_below(largest_lurch(shot, "emotion sad"), 0.1);
    tell(shot, "emotion surprised");
    run(shot, 200);
    assert_below(largest_lurch(shot, "emotion disgust"), 0.05);
    assert_below(largest_lurch(shot, "state listening"), 0.05);
    assert_below(largest_lurch(shot, "turn -100 50"), 0.05);
}

static double warmth(picture seen) {
    return channel_in(seen, skin, RED) / channel_in(seen, skin, BLUE);
}

/* How much an effect alone changes the picture. */
static double shed_by(swarm_effect effect) {
    const swarm_emotion own[] = {{.name = "test", .effect = effect}};
    swarm_config config = config_of(&swarm_face_nova);
    config.emotions = own;
    config.emotion_count = 1;
    take *shot = start_still(config);
    tell(shot, "emotion test");
    return difference(long_exposure(shot), long_exposure(still_nova()), WHOLE);
}

TEST(every_effect_shows_in_a_programs_own_emotion) {
    assert_below(shed_by(SWARM_EFFECT_NONE), 0);
    for (swarm_effect effect = SWARM_EFFECT_SPARKS; effect <= SWARM_EFFECT_NOTES; effect++) {
        trying("effect %d", effect);
        assert_above(shed_by(effect), 0.05);
    }
}

TEST(anger_runs_hot_and_cold_is_blue) {
    picture usual = showing(&swarm_face_nova, "emotion", "neutral");
    picture angry = showing(&swarm_face_nova, "emotion", "angry");
    assert_above(warmth(angry) / warmth(usual), 1.1);
    assert_below(channel_in(angry, skin, GREEN) / channel_in(usual, skin, GREEN), 0.72);
    assert_below(warmth(showing(&swarm_face_nova, "emotion", "cold")), 1);
}

TEST(sadness_turns_a_plain_shape_blue_but_not_a_face) {
    swarm_face shape = slab(head);
    assert_below(warmth(showing(&shape, "emotion", "sad")), 0.9);
    assert_above(warmth(showing(&swarm_face_nova, "emotion", "sad")), 1.5);
}

TEST(a_programs_own_emotion_turns_a_face_to_its_colour) {
    const swarm_emotion own[] = {{.name = "blue", .colour = 0x3060FF, .colour_amount = 60}};
    swarm_config config = config_of(&swarm_face_nova);
    config.emotions = own;
    config.emotion_count = 1;
    assert_below(warmth(after(start_still(config), "emotion blue")), 1);
}

TEST(shock_bursts_and_snaps_back) {
    take *shot = start_still(config_of(&swarm_face_sage));
    tell(shot, "emotion shocked");
    run(shot, 140);
    double burst_px = spread_about(glance(shot), (spot){160, 120});
    run(shot, 600);
    assert_above(burst_px / spread_about(glance(shot), (spot){160, 120}), 1.1);
}

static double colour_distance(picture one, picture other) {
    double sum = 0;
    for (int channel = RED; channel <= BLUE; channel++)
        sum += pow(channel_in(one, head, channel) - channel_in(other, head, channel), 2);
    return sqrt(sum);
}

static void assert_colours_differ(const swarm_face *face, const char *verb, const char *const *names, int count,
                                  double least) {
    picture *seen = scratch(count * sizeof *seen);
    for (int i = 0; i < count; i++) {
        seen[i] = showing(face, verb, names[i]);
        for (int other = 0; other < i; other++) {
            trying("%s and %s", names[i], names[other]);
            assert_above(colour_distance(seen[i], seen[other]), least);
        }
    }
}

TEST(palettes_and_a_plain_shapes_states_can_be_told_by_colour_alone) {
    static const char *const coloured[] = {"idle", "listening", "thinking", "error", "muted"};
    swarm_face shape = slab(head);
    assert_colours_differ(&shape, "state", coloured, COUNT(coloured), 20);
    assert_colours_differ(&swarm_face_nova, "palette", palettes + 1, COUNT(palettes) - 1, 15);
}

/* Colour and rings change the picture too, so it is the head and the eyes that are measured. */
TEST(each_state_has_a_posture_of_its_own) {
    swarm_snapshot seen[COUNT(states)];
    for (int i = 0; i < COUNT(states); i++) {
        take *shot = still_nova();
        swarm_set_state(shot->face, states[i]);
        step(shot, SETTLING_MS);
        swarm_snapshot *now = &seen[i];
        *now = swarm_get_snapshot(shot->face);
        for (const swarm_snapshot *other = seen; other < now; other++) {
            trying("%s and %s", now->state, other->state);
            assert_above(abs(now->turn - other->turn) + abs(now->nod - other->nod) + abs(now->tilt - other->tilt) +
                             abs(now->gaze_x - other->gaze_x) + abs(now->gaze_y - other->gaze_y),
                         12);
        }
    }
}

TEST(a_palette_may_be_any_colour_and_changes_smoothly) {
    take *shot = still_nova();
    picture red = after(shot, "palette #FF0000");
    assert_above(channel_in(red, skin, RED) / (channel_in(red, skin, GREEN) + 1), 3);
    tell(shot, "palette #0000ff");
    double blue = channel_in(glance(shot), head, BLUE);
    for (int ms = 0; ms < SETTLING_MS; ms += FRAME_MS) {
        step(shot, FRAME_MS);
        double next = channel_in(glance(shot), head, BLUE);
        assert_below(fabs(next - blue), 32);
        blue = next;
    }
    assert_below(warmth(glance(shot)), 0.33);
    take *twin = still_nova();
    tell(shot, "palette picture");
    run(shot, SETTLING_MS);
    run(twin, shot->now_ms - twin->now_ms);
    assert_in_step(shot, twin, 100);
}

RUN_CASES(CASE(every_emotion_is_visibly_its_own_on_every_face), CASE(strength_scales_an_emotion_and_is_clamped),
          CASE(an_emotion_eases_in_from_wherever_the_face_is), CASE(every_effect_shows_in_a_programs_own_emotion),
          CASE(anger_runs_hot_and_cold_is_blue), CASE(sadness_turns_a_plain_shape_blue_but_not_a_face),
          CASE(a_programs_own_emotion_turns_a_face_to_its_colour), CASE(shock_bursts_and_snaps_back),
          CASE(palettes_and_a_plain_shapes_states_can_be_told_by_colour_alone),
          CASE(each_state_has_a_posture_of_its_own), CASE(a_palette_may_be_any_colour_and_changes_smoothly))
