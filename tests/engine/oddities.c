#include "oddities.h"

const swarm_face *const cast[6] = {&swarm_face_nova, &swarm_face_pip,    &swarm_face_sage,
                                   &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};

static int often_extreme(uint32_t *dice, int low, int high) {
    int kind = roll(dice, 0, 3);
    return kind == 0 ? low : kind == 1 ? high : roll(dice, low, high);
}

swarm_rect any_viewport(int width, int height, uint32_t *dice) {
    swarm_rect view;
    view.width = (int16_t)often_extreme(dice, SWARM_MIN_SIDE, width);
    view.height = (int16_t)often_extreme(dice, SWARM_MIN_SIDE, height);
    view.x = (int16_t)often_extreme(dice, 0, width - view.width);
    view.y = (int16_t)often_extreme(dice, 0, height - view.height);
    return view;
}

/* Most frames are small and most counts low, since those are quick. */
swarm_config any_config(const swarm_face *face, uint32_t *dice) {
    static const int most_px[16][2] = {{64, 64},   {64, 64},   {140, 70},  {70, 140},   {140, 140}, {140, 140},
                                       {140, 140}, {250, 250}, {250, 250}, {330, 250},  {490, 490}, {490, 490},
                                       {1920, 60}, {60, 1920}, {970, 700}, {1920, 1920}};
    static const uint32_t backgrounds[] = {0, 0, 0, 0xFFFFFF, 0x204060, 0x000001};
    const int *most = most_px[roll(dice, 0, COUNT(most_px) - 1)];
    int width = roll(dice, 0, 3) == 0 ? most[0] : roll(dice, most[0] / 2 < 32 ? 32 : most[0] / 2, most[0]);
    int height = roll(dice, 0, 3) == 0 ? most[1] : roll(dice, most[1] / 2 < 32 ? 32 : most[1] / 2, most[1]);
    swarm_config config = swarm_defaults(face, width, height);
    if (roll(dice, 0, 2) == 0)
        config.viewport = any_viewport(width, height, dice);
    config.rotation = (uint16_t)(90 * roll(dice, 0, 3));
    config.format = (swarm_format)roll(dice, SWARM_RGB565_BE, SWARM_MONO1);
    config.style = roll(dice, 0, 5) == 0 ? SWARM_STYLE_CLASSIC : SWARM_STYLE_SOFT;
    int crowd = roll(dice, 0, 31);
    config.particles = (uint32_t)(crowd < 6    ? 0
                                  : crowd < 28 ? often_extreme(dice, SWARM_MIN_PARTICLES, 2000)
                                  : crowd < 31 ? roll(dice, 2000, 30000)
                                               : often_extreme(dice, 30000, SWARM_MAX_PARTICLES));
    config.seed = (uint32_t)roll(dice, 0, 9999) * 2 + 1; /* odd, so that antics leave the viewport alone */
    config.start_scattered = config.particles < 2000 && roll(dice, 0, 7) == 0;
    config.background = backgrounds[roll(dice, 0, COUNT(backgrounds) - 1)];
    if (config.format == SWARM_RGBA8888 && roll(dice, 0, 1) == 0)
        config.background = SWARM_CLEAR;
    config.round = roll(dice, 0, 3) == 0;
    config.align_px = (uint8_t)(roll(dice, 0, 1) == 0 ? 0 : 1 << roll(dice, 1, 3));
    return config;
}

swarm_face with_section(swarm_face face, const char *tag, const uint8_t *contents, size_t bytes) {
    size_t length = read_number(face.data + 12, 4);
    uint8_t *file = memcpy(scratch(length + 8 + bytes), face.data, length);
    memcpy(file + length, tag, 4);
    write_number(file + length + 4, 4, (uint32_t)bytes);
    memcpy(file + length + 8, contents, bytes);
    return sealed(file, length + 8 + bytes);
}

typedef struct {
    uint8_t bytes[4096];
    size_t count, record_at;
    uint32_t *dice;
} pen;

static void begin_record(pen *out, int kind) {
    out->bytes[out->count++] = (uint8_t)kind;
    out->record_at = out->count++;
}

static void put(pen *out, int fields, int low, int high) {
    while (fields-- > 0)
        out->bytes[out->count++] = (uint8_t)often_extreme(out->dice, low, high);
    out->bytes[out->record_at] = (uint8_t)(out->count - out->record_at - 1);
}

static void put_points(pen *out, int points) {
    for (int i = 0; i < 2 * points; i++) {
        int sixteenths = often_extreme(out->dice, 0, 16 * (i % 2 == 0 ? 320 : 240));
        put(out, 1, sixteenths & 255, sixteenths & 255);
        put(out, 1, sixteenths >> 8, sixteenths >> 8);
    }
}

static void put_body(pen *out) {
    begin_record(out, BODY);
    put_points(out, 1);
    put(out, 1, 1, 120);
    put(out, 1, 16, 160);
    bool has_close_fit = roll(out->dice, 0, 1);
    put(out, 1, has_close_fit ? 50 : 0, has_close_fit ? 255 : 0);
    put(out, 1, 100, 255);
    put(out, 1, 1, 4);
    put(out, 2, 0, 255);
}

static void put_feature(pen *out, int kind) {
    begin_record(out, kind);
    put_points(out, 1);
    put(out, 1, 4, 255);
    put(out, 1, 0, 3);
    put(out, 1, 0, 5);
    put(out, 2, 0, 127);
    put(out, 3, 0, 255);
    put(out, 1, 0, 5);
    put(out, 1, 0, 127);
    put(out, 1, 0, 255);
    /* The tallest, one that is inside out, or a jagged one. */
    int shape = roll(out->dice, 0, 3);
    put(out, 13, shape == 1 ? 127 : -128, shape == 0 ? -128 : 127);
    put(out, 13, shape == 0 ? 127 : -128, shape == 1 ? -128 : 127);
}

static void put_patch(pen *out) {
    begin_record(out, PATCH);
    put(out, 1, 0, 2);
    put(out, 1, 0, 5);
    put(out, 2, 0, 127);
    put_points(out, 1);
    put(out, 2, 0, 255);
    put_points(out, often_extreme(out->dice, 3, 61));
}

static void put_limb(pen *out) {
    begin_record(out, LIMB);
    put_points(out, 1);
    put(out, 2, 4, 255);
    put(out, 6, -128, 127);
    put(out, 2, 0, 255);
    put(out, 1, 1, 255);
}

static void put_stream(pen *out) {
    begin_record(out, STREAM);
    put_points(out, 3);
    put(out, 1, 0, 255);
    put(out, 1, 1, 255);
    put(out, 1, 0, 5);
    put(out, 1, 0, 15);
    put(out, 1, 0, 255);
}

static swarm_face with_any_look(swarm_face face, uint32_t *dice) {
    uint8_t look[24];
    memcpy(look, face.data + section_at(face, "LOOK"), sizeof look);
    bool is_wide = roll(dice, 0, 1);
    write_number(look, 2, is_wide ? 320 : (uint32_t)often_extreme(dice, 32, 320));
    write_number(look + 2, 2, is_wide ? (uint32_t)often_extreme(dice, 32, 240) : 240);
    write_number(look + 4, 2, (uint32_t)often_extreme(dice, 64, UINT16_MAX));
    return with_section(face, "LOOK", look, sizeof look);
}

/* One in six is a human face, which may have patches and nothing else. */
swarm_face any_character(uint32_t *dice) {
    pen out = {.dice = dice};
    int skin = roll(dice, 0, 5);
    if (skin > 0) {
        put_body(&out);
        put_feature(&out, EYE);
        put_feature(&out, EYE);
        put_feature(&out, MOUTH);
        for (int left = often_extreme(dice, 0, 8); left > 0; left--)
            put_limb(&out);
        for (int left = often_extreme(dice, 0, 12); left > 0; left--)
            put_stream(&out);
    }
    for (int left = often_extreme(dice, 0, 9); left > 0; left--)
        put_patch(&out);
    swarm_face face = with_section(*cast[skin == 0 ? 0 : 3 + skin % 3], "PART", out.bytes, out.count);
    return roll(dice, 0, 1) == 0 ? with_any_look(face, dice) : face;
}
