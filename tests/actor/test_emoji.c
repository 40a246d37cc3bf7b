/* Emoji, against Unicode's own list; and everyday words. */
#include "rehearsal.h"
#include "swarmface/actor/emoji.h"

static const char *meaning_of(const char *name) {
    const swarm_emotion *found = swarm_find_emotion(&(swarm_repertoire){0}, swarm_name_of(name));
    return found != NULL ? found->name : "unknown";
}

static size_t emoji_bytes(const char *text, size_t bytes) {
    const char *emotion;
    return swarm_emoji_at((swarm_name){memcpy(scratch(bytes), text, bytes), bytes}, &emotion);
}

TEST(every_emoji_is_measured_whole_and_every_face_means_something) {
    FILE *list = fopen("/usr/share/unicode/emoji/emoji-test.txt", "r");
    assert_non_null(list);
    char line[512];
    bool must_mean = false;
    int meant = 0;
    while (fgets(line, sizeof line, list) != NULL) {
        if (strncmp(line, "# subgroup:", 11) == 0)
            must_mean = strstr(line, "face") != NULL || strstr(line, "heart") != NULL;
        char emoji[64];
        double version;
        if (line[0] == '#' || strchr(line, '#') == NULL ||
            sscanf(strchr(line, '#'), "# %60s E%lf", emoji, &version) != 2 || version > 15)
            continue;
        trying("%.200s", line);
        if (must_mean) {
            assert_string_not_equal(meaning_of(emoji), "unknown");
            meant++;
        }
        size_t bytes = strlen(emoji);
        memcpy(emoji + bytes, "\u00E9", sizeof "\u00E9");
        if (strstr(line, "fully-qualified") != NULL)
            assert_that(emoji_bytes(emoji, bytes + 2) == bytes);
        for (size_t cut = 0; cut < bytes; cut++)
            assert_that(emoji_bytes(emoji, cut) <= cut);
        release_all(NULL);
    }
    fclose(list);
    assert_above(meant, 150);
}

TEST(the_commonest_mean_what_people_mean_by_them) {
    static const char *const cases[][2] = {
        {"😊", "happy"},
        {"😀", "happy"},
        {"😢", "crying"},
        {"😡", "angry"},
        {"😰", "fear"},
        {"❤️", "loving"},
        {"❤", "loving"},
        {"😲", "surprised"},
        {"🎉", "excited"},
        {"👍🏽", "happy"},
        {"🤷🏿‍♀️", "confused"},
        {"😮", "surprised"},
        {"😮‍💨", "relaxed"},
        {"❤️‍🔥", "loving"},
        {"😿", "crying"},
        {"🚀", "unknown"},
        {"😊😢", "unknown"},
        {"\uF60A", "unknown"},
        {"Smile", "happy"},
        {"joy", "happy"},
        {"scared", "fear"},
        {"worried", "fear"},
        {"curious", "thinking"},
        {"tired", "sleepy"},
        {"DOUBTFUL", "confused"},
        {"thrilled", "excited"},
        {"smile joy", "unknown"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(meaning_of(cases[i][0]), cases[i][1]);
}

TEST(ordinary_text_is_no_emoji) {
    static const char *const texts[] = {"",  "a",  "1 ",           "#12",          "©",   "°",
                                        "€", "你", "\u200D\u0915", "\xF0\x9F\x98", "\x80"};
    for (int i = 0; i < COUNT(texts); i++) {
        trying("%s", texts[i]);
        assert_that(emoji_bytes(texts[i], strlen(texts[i])) == 0);
    }
}

RUN_CASES(CASE(every_emoji_is_measured_whole_and_every_face_means_something),
          CASE(the_commonest_mean_what_people_mean_by_them), CASE(ordinary_text_is_no_emoji))
