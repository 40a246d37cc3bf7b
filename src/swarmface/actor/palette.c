#include "palette.h"

enum { CHANGE_MS = 700 };

static const struct {
    const char *name;
    swarm_palette_choice choice;
} palettes[] = {
    {"picture", {true, 0, 0}},
    {"ember", {false, 0xFF8C34, 0xFFB040}},
    {"ice", {false, 0x58B8FF, 0x40FFE8}},
    {"matrix", {false, 0x38FF68, 0xC0FF60}},
    {"violet", {false, 0xB068FF, 0x50E0FF}},
    {"rose", {false, 0xFF6C9C, 0xB890FF}},
    {"gold", {false, 0xFFC440, 0x50D8A0}},
    {"ghost", {false, 0xD8E4F0, 0x70C0FF}},
};

static const uint32_t effect_colours[] = {
    [SWARM_EFFECT_SPARKS] = 0xFFB030, [SWARM_EFFECT_TEARS] = 0x60E0FF,    [SWARM_EFFECT_BURST] = 0xFFF0B0,
    [SWARM_EFFECT_BLUSH] = 0xFF2858,  [SWARM_EFFECT_HEARTS] = 0xFF2058,   [SWARM_EFFECT_KISS] = 0xFF2058,
    [SWARM_EFFECT_TONGUE] = 0xFF4070, [SWARM_EFFECT_SHADES] = 0xFF50D0,   [SWARM_EFFECT_SNORE] = 0xB0C8FF,
    [SWARM_EFFECT_SWEAT] = 0x60D8FF,  [SWARM_EFFECT_QUESTION] = 0x70E0FF, [SWARM_EFFECT_ORBIT] = 0xE090FF,
    [SWARM_EFFECT_HALO] = 0x50E8FF,   [SWARM_EFFECT_CROSS] = 0xFF3030,
};

static const char *palette_name_at(const void *source, size_t index) {
    (void)source;
    return palettes[index].name;
}

swarm_names swarm_palette_names(void) {
    return (swarm_names){palette_name_at, NULL, SWARM_COUNT(palettes)};
}

static int hex_digit(char digit) {
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    int letter = digit | 0x20;
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

bool swarm_palette_parse(swarm_name name, swarm_palette_choice *choice) {
    int index = swarm_names_find(swarm_palette_names(), name);
    if (index >= 0) {
        *choice = palettes[index].choice;
        return true;
    }
    if (name.bytes != (name.text[0] == '#' ? 7U : 6U))
        return false;
    uint32_t colour = 0;
    for (size_t i = name.bytes - 6; i < name.bytes; i++) {
        if (hex_digit(name.text[i]) < 0)
            return false;
        colour = colour << 4 | (uint32_t)hex_digit(name.text[i]);
    }
    *choice = (swarm_palette_choice){false, colour, colour};
    return true;
}

static int32_t channel_of(uint32_t colour, int c) {
    return (int32_t)(colour >> (16 - 8 * c)) & 255;
}

static void glide_to_choice(swarm_palette *palette, uint32_t duration_ms) {
    swarm_ease_restart(&palette->ease, palette->channels, SWARM_COUNT(palette->channels), duration_ms);
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        for (int c = 0; c < 3; c++) {
            int32_t value = channel_of(palette->choice.skin, c);
            if (palette->choice.is_picture)
                value = palette->picture[3 * tint + c];
            else if (palette->is_rigged && tint == SWARM_TINT_IRIS)
                value = channel_of(palette->choice.iris, c);
            else if (palette->is_rigged && tint == SWARM_TINT_WHITE)
                value = (value + 2 * 255) / 3;
            palette->channels[3 * tint + c].to = (int16_t)value;
        }
    }
}

void swarm_palette_choose(swarm_palette *palette, swarm_palette_choice choice) {
    if (choice.is_picture == palette->choice.is_picture && choice.skin == palette->choice.skin &&
        choice.iris == palette->choice.iris)
        return;
    palette->choice = choice;
    glide_to_choice(palette, CHANGE_MS);
}

void swarm_palette_adopt(swarm_palette *palette, const swarm_face_view *face, uint32_t duration_ms) {
    palette->is_rigged = face->rig != NULL;
    for (size_t i = 0; i < sizeof palette->picture; i++)
        palette->picture[i] = face->tints[i];
    glide_to_choice(palette, duration_ms);
}

/* Leans the colour `own` towards a mood's. A tint of the skin leans the first tint's way instead, and stays
 * darker where it was darker than that, so that lips and hair stay distinct. */
static void lean(int32_t rgb[3], const int32_t own[3], const swarm_mood *mood, int32_t share_q10) {
    int32_t amount = swarm_mul(swarm_mood_get(mood, SWARM_MOOD_COLOUR_AMOUNT), share_q10);
    if (amount <= 0)
        return;
    int32_t top_before = swarm_max(rgb[0], swarm_max(rgb[1], rgb[2]));
    for (int c = 0; c < 3; c++)
        rgb[c] = swarm_max(rgb[c] - swarm_mul(swarm_max(own[c], rgb[c]), amount) +
                               swarm_mul(swarm_mood_get(mood, SWARM_MOOD_RED + c), share_q10),
                           0);
    /* A mix of opposite hues is darker than either; only the hue should change. */
    int32_t restore = top_before * SWARM_ONE / swarm_max(swarm_max(rgb[0], 1), swarm_max(rgb[1], rgb[2]));
    for (int c = 0; c < 3; c++)
        rgb[c] = swarm_mul(rgb[c], restore);
}

static void lean_tints(int32_t rgb[SWARM_FACE_TINTS][3], bool is_rigged, const swarm_mood *mood, int32_t share_q10) {
    for (int tint = SWARM_FACE_TINTS - 1; tint >= 0; tint--) {
        bool is_eye = is_rigged && tint >= SWARM_TINT_WHITE;
        lean(rgb[tint], rgb[is_rigged && !is_eye ? 0 : tint], mood, is_eye ? share_q10 >> 2 : share_q10);
    }
}

void swarm_palette_paint(const swarm_palette *palette, const swarm_mood *emotion, const swarm_mood *state,
                         swarm_scene *scene) {
    /* A state must read from across the room, so an emotion only tinges it. */
    int32_t emotion_share = SWARM_ONE - swarm_mul(swarm_mood_get(state, SWARM_MOOD_COLOUR_AMOUNT), 680);
    int32_t rgb[SWARM_FACE_TINTS][3];
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        for (int c = 0; c < 3; c++)
            rgb[tint][c] = swarm_eased(&palette->ease, palette->channels[3 * tint + c]);
    }
    lean_tints(rgb, palette->is_rigged, state, SWARM_ONE);
    lean_tints(rgb, palette->is_rigged, emotion, emotion_share);
    for (int tint = 0; tint < SWARM_FACE_TINTS; tint++) {
        for (int c = 0; c < 3; c++)
            scene->colours[tint][c] = (uint8_t)swarm_clamp(rgb[tint][c], 0, 255);
    }
    for (int slot = 0; slot < SWARM_EFFECT_SLOTS; slot++) {
        size_t effect = (size_t)scene->effects[slot].effect;
        for (int c = 0; effect != SWARM_EFFECT_NONE && effect < SWARM_COUNT(effect_colours) && c < 3; c++)
            scene->colours[SWARM_FIRST_EFFECT_TINT + slot][c] = (uint8_t)channel_of(effect_colours[effect], c);
    }
}
