#include "repertoire.h"

#include "../base/fixed.h"
#include "emoji.h"
#include "palette.h"

#define BOTH(...) .left = {__VA_ARGS__}, .right = {__VA_ARGS__}

/* Gaze in a pose is from the viewer's eyes: the irises make up for the pose's own turn of the head. */
/* Enough colour to turn a plain shape, but not a face, which is known by its colouring and looks ill in violet. */
enum { SHAPES_ONLY = SWARM_SHAPE_TURNS_AT };

// clang-format off
static const swarm_emotion emotions[] = {
    {.name = "neutral"},
    {.name = "happy", .colour = 0xFFA848, .colour_amount = 35, .energy = 15,
     .pose = {BOTH(.brow_inner = 28, .brow_outer = 22, .lid_upper = 8, .lid_lower = 44, .pupil = 30, .cheek = 60,
                   .mouth_corner = 88, .lip_width = 12, .jaw = 50), .nod = -8, .tilt = 22}},
    {.name = "laughing", .colour = 0xFFC840, .colour_amount = 50, .energy = 50, .bounce = 70,
     .pose = {BOTH(.brow_inner = 25, .brow_outer = 15, .lid_upper = -100, .lid_lower = 100, .cheek = 100,
                   .mouth_corner = 100, .lip_width = 35, .lip_raise = 45, .jaw = 72), .nod = -35}},
    {.name = "funny", .effect = SWARM_EFFECT_TEARS, .colour = 0xFFC840, .colour_amount = 50,
     .energy = 70, .bounce = 100,
     .pose = {BOTH(.brow_inner = 65, .brow_outer = -10, .lid_upper = -100, .lid_lower = 100, .cheek = 100,
                   .mouth_corner = 100, .lip_width = 50, .lip_raise = 55, .jaw = 85), .nod = -30, .tilt = -55}},
    {.name = "sad", .colour = 0x68A8FF, .colour_amount = SHAPES_ONLY, .energy = -55,
     .pose = {BOTH(.brow_inner = 85, .brow_outer = -50, .lid_upper = -6, .iris_y = 10, .pupil = 40, .cheek = -10,
                   .mouth_corner = -85, .lip_width = -10), .nod = 35, .tilt = -14, .lean = -20}},
    {.name = "angry", .effect = SWARM_EFFECT_SPARKS, .colour = 0xFF2808, .colour_amount = 85,
     .energy = 90, .tremble = 20,
     .pose = {BOTH(.brow_inner = -90, .brow_outer = 40, .lid_upper = 10, .lid_lower = 25, .pupil = -60,
                   .mouth_corner = -55, .lip_width = 10, .lip_raise = 35, .jaw = 10), .nod = 30, .lean = 45}},
    {.name = "crying", .effect = SWARM_EFFECT_TEARS, .colour = 0x6898FF, .colour_amount = SHAPES_ONLY,
     .energy = -30, .bounce = 40,
     .pose = {BOTH(.brow_inner = 95, .brow_outer = -65, .lid_upper = -82, .lid_lower = 45, .cheek = 35,
                   .mouth_corner = -100, .lip_width = 55, .lip_raise = 15, .jaw = 42), .nod = 12}},
    {.name = "loving", .effect = SWARM_EFFECT_HEARTS, .colour = 0xFF5090, .colour_amount = SHAPES_ONLY,
     .pose = {BOTH(.brow_inner = 45, .brow_outer = 8, .lid_lower = 30, .pupil = 100, .cheek = 60, .mouth_corner = 70),
              .tilt = 55, .lean = 40}},
    {.name = "embarrassed", .effect = SWARM_EFFECT_BLUSH, .colour = 0xFF6858, .colour_amount = 25,
     .pose = {BOTH(.brow_inner = 62, .brow_outer = 5, .lid_upper = 12, .iris_x = -70, .iris_y = 35, .cheek = 25,
                   .mouth_corner = 8, .lip_width = -25, .lip_raise = -70), .turn = -28, .nod = 32, .lean = -30}},
    {.name = "surprised", .colour = 0xFFD070, .colour_amount = 40, .energy = 35,
     .pose = {BOTH(.brow_inner = 80, .brow_outer = 85, .lid_upper = 80, .lid_lower = -40, .mouth_corner = -15,
                   .pucker = 62, .jaw = 70), .nod = -10, .lean = 15}},
    {.name = "shocked", .effect = SWARM_EFFECT_BURST, .colour = 0x88C8FF, .colour_amount = SHAPES_ONLY,
     .energy = 100, .tremble = 35,
     .pose = {BOTH(.brow_inner = 100, .brow_outer = 70, .lid_upper = 100, .lid_lower = -100, .pupil = -100, .cheek = -50,
                   .mouth_corner = -45, .pucker = 25, .jaw = 100), .lean = -55}},
    {.name = "thinking", .energy = 20,
     .pose = {.left = {.brow_inner = -40, .brow_outer = -15, .lid_lower = 25, .iris_x = 65, .iris_y = -65,
                       .mouth_corner = -35, .lip_width = -70, .lip_raise = -40},
              .right = {.brow_inner = 40, .brow_outer = 70, .lid_upper = 12, .iris_x = 65, .iris_y = -65,
                        .mouth_corner = -5, .lip_width = 25, .lip_raise = -40},
              .turn = 25, .nod = -22, .tilt = -30}},
    {.name = "winking", .energy = 15,
     .pose = {.left = {.brow_inner = 25, .brow_outer = 45, .cheek = 25, .mouth_corner = 40},
              .right = {.brow_inner = -25, .brow_outer = -30, .lid_upper = -100, .lid_lower = 80, .cheek = 100,
                        .mouth_corner = 100, .lip_raise = 35, .jaw = 12},
              .tilt = 35}},
    {.name = "cool", .effect = SWARM_EFFECT_SHADES, .colour = 0x30D8E0, .colour_amount = SHAPES_ONLY,
     .energy = -20,
     .pose = {.left = {.brow_outer = 25, .lid_upper = -35, .mouth_corner = 15},
              .right = {.brow_outer = 25, .lid_upper = -35, .cheek = 40, .mouth_corner = 65},
              .turn = -18, .nod = -25, .tilt = -18}},
    {.name = "relaxed", .colour = 0x80E090, .colour_amount = SHAPES_ONLY, .energy = -60,
     .pose = {BOTH(.brow_inner = 28, .brow_outer = 12, .lid_upper = -100, .cheek = 25, .mouth_corner = 45),
              .nod = -14, .tilt = 25}},
    {.name = "delicious", .effect = SWARM_EFFECT_TONGUE, .colour = 0xFF9020, .colour_amount = 40,
     .pose = {BOTH(.brow_inner = 55, .brow_outer = 5, .lid_upper = -100, .lid_lower = 95, .cheek = 70,
                   .mouth_corner = 75, .jaw = 50), .nod = -25, .tilt = -30}},
    {.name = "kissy", .effect = SWARM_EFFECT_KISS, .colour = 0xFF6080, .colour_amount = 45,
     .pose = {.left = {.brow_inner = 30, .brow_outer = 40, .lid_upper = -20, .cheek = -20, .lip_width = -45,
                       .pucker = 100, .jaw = 10},
              .right = {.brow_inner = 10, .lid_upper = -100, .lid_lower = 60, .cheek = 20, .lip_width = -45,
                        .pucker = 100, .jaw = 10},
              .turn = 25, .nod = -15, .tilt = 15, .lean = 50}},
    {.name = "confident", .colour = 0xFFB020, .colour_amount = 45,
     .pose = {.left = {.brow_inner = -28, .lid_upper = -30, .lid_lower = 20, .mouth_corner = -12},
              .right = {.brow_inner = 15, .brow_outer = 75, .lid_upper = -22, .lid_lower = 25, .cheek = 60,
                        .mouth_corner = 85},
              .turn = -40, .nod = -30, .lean = 20}},
    {.name = "sleepy", .effect = SWARM_EFFECT_SNORE, .colour = 0x8060E0, .colour_amount = SHAPES_ONLY,
     .energy = -90,
     .pose = {BOTH(.brow_inner = 12, .brow_outer = -12, .lid_upper = -74, .iris_y = 30, .cheek = -20,
                   .mouth_corner = -15, .pucker = 20, .jaw = 12), .nod = 45, .tilt = 50}},
    {.name = "silly", .effect = SWARM_EFFECT_TONGUE, .energy = 60,
     .pose = {.left = {.brow_inner = 70, .brow_outer = 90, .lid_upper = 70, .iris_x = 45, .cheek = 40,
                       .mouth_corner = 70, .jaw = 62},
              .right = {.brow_inner = -25, .brow_outer = -25, .lid_upper = -100, .lid_lower = 85, .cheek = 90,
                        .mouth_corner = 85, .jaw = 62},
              .tilt = -65}},
    {.name = "confused", .effect = SWARM_EFFECT_QUESTION,
     .pose = {.left = {.brow_inner = 75, .brow_outer = 70, .lid_upper = 30, .iris_x = -20, .iris_y = -45,
                       .mouth_corner = 5, .lip_raise = 30, .jaw = 10},
              .right = {.brow_inner = -50, .brow_outer = -35, .lid_upper = -15, .lid_lower = 30, .iris_x = -20,
                        .iris_y = -45, .mouth_corner = -65, .lip_width = 20},
              .tilt = -60, .lean = -25}},
    {.name = "fear", .effect = SWARM_EFFECT_SWEAT, .colour = 0x9890FF, .colour_amount = SHAPES_ONLY,
     .energy = 60, .tremble = 100,
     .pose = {BOTH(.brow_inner = 100, .brow_outer = 5, .lid_upper = 95, .lid_lower = 5, .pupil = -70,
                   .mouth_corner = -75, .lip_width = 90, .lip_raise = 35, .jaw = 36), .nod = 12, .lean = -80}},
    {.name = "disgust", .colour = 0x90E020, .colour_amount = 85, .energy = -20,
     .pose = {.left = {.brow_inner = -50, .brow_outer = -30, .lid_upper = -30, .lid_lower = 60, .cheek = 85,
                       .mouth_corner = -50, .lip_raise = 100, .jaw = 14},
              .right = {.brow_inner = -35, .lid_upper = -18, .lid_lower = 40, .cheek = 40, .mouth_corner = -90,
                        .lip_width = 25, .lip_raise = 50, .jaw = 8},
              .turn = 42, .nod = -18, .tilt = 15, .lean = -50}},
    {.name = "excited", .effect = SWARM_EFFECT_GLITTER, .colour = 0xFFD020, .colour_amount = 55, .energy = 100,
     .bounce = 55,
     .pose = {BOTH(.brow_inner = 70, .brow_outer = 75, .lid_upper = 65, .lid_lower = 10, .pupil = 100, .cheek = 85,
                   .mouth_corner = 100, .lip_width = 30, .lip_raise = 35, .jaw = 62), .nod = -18, .lean = 55}},
    {.name = "cold", .effect = SWARM_EFFECT_SNOW, .colour = 0x70D0FF, .colour_amount = 90, .energy = -75, .tremble = 80,
     .pose = {BOTH(.brow_inner = 55, .brow_outer = -35, .lid_upper = -38, .lid_lower = 55, .cheek = 30,
                   .mouth_corner = -40, .lip_width = 75, .lip_raise = 50, .jaw = 10), .nod = 28, .lean = -45}},
    {.name = "hot", .effect = SWARM_EFFECT_STEAM, .colour = 0xFF5020, .colour_amount = 80, .energy = 45, .bounce = 22,
     .pose = {BOTH(.brow_inner = 70, .brow_outer = -45, .lid_upper = -52, .iris_y = -25, .cheek = -20,
                   .mouth_corner = -35, .lip_width = 20, .jaw = 62), .nod = -28, .tilt = -28}},
    {.name = "dizzy", .effect = SWARM_EFFECT_STARS, .colour = 0xC080FF, .colour_amount = 30, .energy = 40,
     .pose = {.left = {.brow_inner = 65, .brow_outer = 45, .lid_upper = 35, .pupil = -45, .mouth_corner = 30, .jaw = 25},
              .right = {.brow_inner = 35, .brow_outer = -45, .lid_upper = -38, .pupil = 30, .mouth_corner = -55,
                        .lip_width = 30, .jaw = 15},
              .lean = -20}},
};

static const swarm_state states[] = {
    {.mood = {.name = "idle"}, .is_idle = true},
    {.mood = {.name = "listening", .effect = SWARM_EFFECT_HALO, .colour = 0x50D0FF, .colour_amount = SHAPES_ONLY, .energy = -20,
              .pose = {BOTH(.brow_inner = 28, .brow_outer = 32, .lid_upper = 22, .pupil = 50), .tilt = 38, .lean = 45}},
     .ripple = -45, .is_listening = true},
    {.mood = {.name = "thinking", .effect = SWARM_EFFECT_ORBIT, .colour = 0xB058FF, .colour_amount = SHAPES_ONLY, .energy = 80,
              .pose = {BOTH(.brow_inner = -15, .brow_outer = 22, .iris_x = -55, .iris_y = -60, .mouth_corner = -15,
                            .lip_width = -20), .turn = -28, .nod = -25, .tilt = -15, .lean = -20}}},
    {.mood = {.name = "speaking", .energy = 35,
              .pose = {BOTH(.brow_inner = 14, .brow_outer = 16, .cheek = 15, .mouth_corner = 12), .nod = -10, .lean = 20}},
     .ripple = 40, .glow = 16},
    {.mood = {.name = "error", .colour = 0xFF3838, .colour_amount = 100, .energy = 100, .tremble = 30,
              .pose = {BOTH(.brow_inner = 50, .brow_outer = -25, .lid_upper = 20, .pupil = -80, .mouth_corner = -50),
                       .tilt = -25, .lean = -40}},
     .glitch = 100},
    {.mood = {.name = "muted", .effect = SWARM_EFFECT_CROSS, .energy = -100,
              .pose = {BOTH(.lid_upper = -42, .iris_y = 40, .mouth_corner = -15, .lip_raise = -80), .nod = 38, .lean = -50}},
     .glow = -36},
};

/* On each line, a name and then its aliases: everyday words, and the names of m5stack-avatar, stack-chan and ESPHome. */
static const char emotion_aliases[] =
    "neutral normal default\n"
    "happy smile smiles smiling joy joyful glad cheerful pleased friendly happiness\n"
    "laughing laugh laughs giggle giggles chuckles amused\n"
    "sad unhappy sorry sadness upset disappointed\n"
    "angry anger mad annoyed furious frustrated\n"
    "crying cry cries tears\n"
    "loving love\n"
    "embarrassed shy blush\n"
    "surprised surprise amazed wow gasps\n"
    "shocked shock\n"
    "thinking think thoughtful curious\n"
    "winking wink winks\n"
    "relaxed calm relieved content\n"
    "delicious yum hungry\n"
    "kissy kiss\n"
    "confident proud smug\n"
    "sleepy tired bored yawns\n"
    "silly playful\n"
    "confused doubt doubtful puzzled unsure\n"
    "fear scared afraid fearful worried nervous anxious\n"
    "disgust disgusted sick\n"
    "excited thrilled\n";
static const char state_aliases[] = "speaking replying timer_finished\nmuted not_ready\n";
// clang-format on

static const swarm_emotion *emotion_at(const swarm_repertoire *repertoire, size_t index) {
    return index < repertoire->count ? &repertoire->own[index] : &emotions[index - repertoire->count];
}

static const char *emotion_name_at(const void *repertoire, size_t index) {
    return emotion_at(repertoire, index)->name;
}

static const char *state_name_at(const void *source, size_t index) {
    (void)source;
    return states[index].mood.name;
}

swarm_names swarm_emotion_names(const swarm_repertoire *repertoire) {
    return (swarm_names){emotion_name_at, repertoire, repertoire->count + SWARM_COUNT(emotions)};
}

swarm_names swarm_state_names(void) {
    return (swarm_names){state_name_at, NULL, SWARM_COUNT(states)};
}

/* The index of a name, or of what it means if it is an alias; -1 if it is unknown. */
static int find(swarm_names names, const char *aliases, swarm_name name) {
    int index = swarm_names_find(names, name);
    swarm_name meaning = {aliases, 0};
    while (index < 0 && *aliases != '\0') {
        swarm_name word = {aliases, 0};
        while (aliases[word.bytes] > ' ')
            word.bytes++;
        if (meaning.bytes == 0)
            meaning = word;
        if (swarm_name_equals(name, word))
            index = swarm_names_find(names, meaning);
        if (aliases[word.bytes] == '\n')
            meaning.bytes = 0;
        aliases += word.bytes + 1;
    }
    return index;
}

int swarm_emotion_index(const swarm_repertoire *repertoire, swarm_name name) {
    swarm_symbol symbol = swarm_symbol_at(name);
    if (symbol.bytes > 0 && symbol.bytes == name.bytes) {
        for (size_t i = 0; i < repertoire->count; i++) {
            if (repertoire->own[i].emoji == symbol.first)
                return (int)i;
        }
        /* An emoji stands for a name, so it also reaches a program's emotion that has taken that name over. */
        if (symbol.emotion != NULL)
            name = swarm_name_of(symbol.emotion);
    }
    return find(swarm_emotion_names(repertoire), emotion_aliases, name);
}

const swarm_emotion *swarm_find_emotion(const swarm_repertoire *repertoire, swarm_name name) {
    int index = swarm_emotion_index(repertoire, name);
    return index >= 0 ? emotion_at(repertoire, (size_t)index) : NULL;
}

const swarm_state *swarm_find_state(swarm_name name) {
    int index = find(swarm_state_names(), state_aliases, name);
    return index >= 0 ? &states[index] : NULL;
}
