/* Replies: what is acted, what is captioned, and when. test_speech.py times them against real sound. */
#include "texting.h"

static take *small(void) {
    static const swarm_emotion own[] = {{.name = "smug", .emoji = 0x1F355}};
    swarm_config config = config_of(&swarm_face_nova);
    config.particles = 100;
    config.emotions = own;
    config.emotion_count = 1;
    return start_text(config);
}

static void add(take *shot, const char *piece) {
    assert_int_equal(swarm_reply(shot->face, piece, strlen(piece)), SWARM_OK);
}

/* The emotions of the next `ms`, each after a space; and when each of them came. */
static const char *emotions_in(take *shot, uint32_t ms, uint32_t *times_ms) {
    char *names = memset(scratch(200), 0, 200);
    const char *last = emotion_of(shot);
    for (uint32_t at = 100; at <= ms; at += 100) {
        step(shot, 100);
        if (emotion_of(shot) == last)
            continue;
        last = emotion_of(shot);
        snprintf(names + strlen(names), 200 - strlen(names), " %s", last);
        if (times_ms != NULL)
            *times_ms++ = at;
    }
    return names;
}

TEST(tags_emoji_and_markdown_are_not_words) {
    const char *const cases[][2] = {
        {"Oh no! 😞 But wait, [happy] it worked 🎉", "Oh no! But wait, it worked"},
        {"It worked 🎉! [ Happy ]Good 👍🏽, ❤️ 👨‍👩‍👧 🇬🇧 yes", "It worked! Good, yes"},
        {"See [1], [sic] and [] or [happy", "See [1], [sic] and [] or [happy"},
        {"[[sad]] a[0][smug]", "[] a[0]"},
        {"A **bold**, *slanted*, __firm__, _soft_, ~~gone~~ and `typed` word",
         "A bold, slanted, firm, soft, gone and typed word"},
        {"2 * 3 = 2*3, my_name, ~5, #1, C++, a > b - c, -4", "2 * 3 = 2*3, my_name, ~5, #1, C++, a > b - c, -4"},
        {"## Plan\r\n\r\n- one\n* two\n> three\n---\n1. four", "Plan\none\ntwo\nthree\n1. four"},
        {"Read [the manual](https://example.org/a_b) or [happy](x).", "Read the manual or happy."},
        {"```python\nprint(1)\n```\nA \\*star\\* in C:\\dir", "print(1)\nA *star* in C:\\dir"},
        {"你好 😊 世界。**好**", "你好世界。好"},
        {"21 °C, 5 € ± 1 – café", "21 °C, 5 € ± 1 – café"},
    };
    take *shot = small();
    for (int i = 0; i < COUNT(cases); i++) {
        char words[100];
        size_t bytes = swarm_reply_words(shot->face, cases[i][0], words, sizeof words);
        assert_string_equal(words, cases[i][1]);
        assert_int_equal(bytes, strlen(words));
    }
    char few[5];
    swarm_reply_words(shot->face, "café au lait", few, sizeof few);
    assert_string_equal(few, "caf");
}

TEST(pieces_may_be_cut_anywhere) {
    const char reply[] = "**Oh** no! 😞 [Voilà](a.b) [1] [happy] ça va ❤️‍🔥 🍕";
    take *shot = small();
    for (size_t cut = 0; cut < sizeof reply; cut++) {
        trying("at byte %zu", cut);
        assert_int_equal(swarm_reply(shot->face, reply, cut), SWARM_OK);
        for (size_t at = cut; at < sizeof reply - 1; at++)
            assert_int_equal(swarm_reply(shot->face, reply + at, 1), SWARM_OK);
        swarm_reply_end(shot->face);
        assert_string_equal(emotions_in(shot, 4000, NULL), " sad happy loving smug");
        assert_string_equal(page_of(shot), "Oh no! Voilà [1] ça va");
        swarm_do(shot->face, SWARM_HUSH);
    }
}

TEST(lines_of_commands_follow_on) {
    take *shot = small();
    tell(shot, "reply One.;reply - Two [sa;reply d] caf\xC3;reply \xA9 \xF0\x9F;reply \x98\xA1");
    assert_string_equal(emotions_in(shot, 2000, NULL), " sad angry");
    assert_string_equal(page_of(shot), "One. Two café");
    tell(shot, "reply Next");
    step(shot, 20);
    assert_string_equal(page_of(shot), "Next");
}

TEST(emotions_come_at_reading_pace_and_the_face_relaxes) {
    take *shot = small();
    uint32_t times_ms[8];
    tell(shot,
         "reply [sad] This sentence takes about three seconds to read. [happy] So does this one, give or take a bit 😲");
    assert_true(swarm_is_replying(shot->face));
    assert_string_equal(emotions_in(shot, 10000, times_ms), " sad happy surprised neutral");
    assert_below(times_ms[0], 100);
    assert_between(times_ms[1], 2500, 3500);
    assert_between(times_ms[2], 4500, 5800);
    assert_between(times_ms[3] - times_ms[2], 2000, 3500);
    assert_false(swarm_is_replying(shot->face));
    assert_string_equal(page_of(shot), "");
}

TEST(emotions_side_by_side_are_each_seen) {
    take *shot = small();
    uint32_t times_ms[8];
    tell(shot, "reply 😞😡[happy]");
    assert_string_equal(emotions_in(shot, 5000, times_ms), " sad angry happy neutral");
    assert_above(times_ms[2] - times_ms[0], 1100);
    assert_int_equal(face_place_of(shot).height, 240);
}

TEST(a_reply_that_is_never_ended_ends_by_itself) {
    take *shot = small();
    add(shot, "Well 😞");
    assert_string_equal(emotions_in(shot, 1000, NULL), " sad");
    add(shot, " [hap");
    wait_ms(shot, 3000);
    assert_string_equal(page_of(shot), "Well [hap");
    assert_string_equal(emotions_in(shot, 6000, NULL), " neutral");
}

TEST(hush_drops_a_reply_but_not_the_programs_own_emotion_or_caption) {
    take *shot = small();
    tell(shot, "reply [sad] One two three four five six [angry] seven");
    wait_ms(shot, 200);
    tell(shot, "hush");
    assert_string_equal(emotion_of(shot), "neutral");
    assert_string_equal(emotions_in(shot, 4000, NULL), "");
    tell(shot, "reply [sad] One");
    wait_ms(shot, 200);
    tell(shot, "emotion happy");
    assert_string_equal(emotions_in(shot, 4000, NULL), "");
    tell(shot, "caption Kept;hush");
    step(shot, 20);
    assert_string_equal(page_of(shot), "Kept");
}

TEST(a_reply_of_any_length_can_be_streamed) {
    take *shot = small();
    int refusals = 0, last_seen = -1;
    for (int sent = 0; last_seen < 149; step(shot, 500)) {
        char piece[40];
        for (; sent < 150; sent++) {
            size_t bytes = (size_t)snprintf(piece, sizeof piece, "Here is number %03d. ", sent);
            if (swarm_reply(shot->face, piece, bytes) == SWARM_ERROR_TEXT_TOO_LONG && ++refusals > 0)
                break;
        }
        snprintf(piece, sizeof piece, "%03d", last_seen + 1);
        last_seen += strstr(page_of(shot), piece) != NULL;
        assert_below(shot->now_ms, 400000);
    }
    assert_above(refusals, 1);
}

TEST(pages_turn_while_pieces_still_arrive) {
    take *shot = small();
    add(shot, "First ");
    for (int frame = 0; frame < 80; frame++) {
        add(shot, "word ");
        step(shot, 100);
    }
    assert_null(strstr(page_of(shot), "First"));
}

RUN_CASES(CASE(pages_turn_while_pieces_still_arrive), CASE(tags_emoji_and_markdown_are_not_words),
          CASE(pieces_may_be_cut_anywhere), CASE(lines_of_commands_follow_on),
          CASE(emotions_come_at_reading_pace_and_the_face_relaxes), CASE(emotions_side_by_side_are_each_seen),
          CASE(a_reply_that_is_never_ended_ends_by_itself),
          CASE(hush_drops_a_reply_but_not_the_programs_own_emotion_or_caption),
          CASE(a_reply_of_any_length_can_be_streamed))
