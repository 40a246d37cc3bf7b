#include "visemes.h"

#include "../base/fixed.h"

typedef struct {
    char name[4];
    uint8_t shape;
} spelling;

static const spelling oculus[] = {{"sil", SWARM_VISEME_REST},  {"PP", SWARM_VISEME_LIPS}, {"FF", SWARM_VISEME_LIP_BITE},
                                  {"TH", SWARM_VISEME_TONGUE}, {"DD", SWARM_VISEME_TIP},  {"kk", SWARM_VISEME_BACK},
                                  {"CH", SWARM_VISEME_SH},     {"SS", SWARM_VISEME_S},    {"nn", SWARM_VISEME_TIP},
                                  {"RR", SWARM_VISEME_R},      {"aa", SWARM_VISEME_AH},   {"E", SWARM_VISEME_EH},
                                  {"I", SWARM_VISEME_EE},      {"O", SWARM_VISEME_OH},    {"U", SWARM_VISEME_OO},
                                  {"ih", SWARM_VISEME_EE},     {"oh", SWARM_VISEME_OH},   {"ou", SWARM_VISEME_OO}};
static const spelling rhubarb[] = {{"A", SWARM_VISEME_LIPS},     {"B", SWARM_VISEME_TIP},  {"C", SWARM_VISEME_EH},
                                   {"D", SWARM_VISEME_AH},       {"E", SWARM_VISEME_OH},   {"F", SWARM_VISEME_OO},
                                   {"G", SWARM_VISEME_LIP_BITE}, {"H", SWARM_VISEME_BACK}, {"X", SWARM_VISEME_REST}};
static const spelling azure[] = {
    {"0", SWARM_VISEME_REST},  {"1", SWARM_VISEME_EH},      {"2", SWARM_VISEME_AH},        {"3", SWARM_VISEME_OH},
    {"4", SWARM_VISEME_EH},    {"5", SWARM_VISEME_R},       {"6", SWARM_VISEME_EE},        {"7", SWARM_VISEME_OO},
    {"8", SWARM_VISEME_OH},    {"9", SWARM_VISEME_AH},      {"10", SWARM_VISEME_OH},       {"11", SWARM_VISEME_AH},
    {"12", SWARM_VISEME_BACK}, {"13", SWARM_VISEME_R},      {"14", SWARM_VISEME_TIP},      {"15", SWARM_VISEME_S},
    {"16", SWARM_VISEME_SH},   {"17", SWARM_VISEME_TONGUE}, {"18", SWARM_VISEME_LIP_BITE}, {"19", SWARM_VISEME_TIP},
    {"20", SWARM_VISEME_BACK}, {"21", SWARM_VISEME_LIPS}};
static const spelling polly[] = {
    {"sil", SWARM_VISEME_REST}, {"p", SWARM_VISEME_LIPS},     {"t", SWARM_VISEME_TIP},  {"S", SWARM_VISEME_SH},
    {"T", SWARM_VISEME_TONGUE}, {"f", SWARM_VISEME_LIP_BITE}, {"k", SWARM_VISEME_BACK}, {"i", SWARM_VISEME_EE},
    {"r", SWARM_VISEME_R},      {"s", SWARM_VISEME_S},        {"u", SWARM_VISEME_OO},   {"@", SWARM_VISEME_BACK},
    {"a", SWARM_VISEME_AH},     {"e", SWARM_VISEME_EE},       {"E", SWARM_VISEME_EH},   {"o", SWARM_VISEME_OH},
    {"O", SWARM_VISEME_OH},     {"l", SWARM_VISEME_TIP},      {"B", SWARM_VISEME_LIPS}, {"J", SWARM_VISEME_SH}};

static const struct {
    const char *name;
    const spelling *spellings;
    size_t count;
} sets[] = {{"oculus", oculus, SWARM_COUNT(oculus)},
            {"rhubarb", rhubarb, SWARM_COUNT(rhubarb)},
            {"azure", azure, SWARM_COUNT(azure)},
            {"polly", polly, SWARM_COUNT(polly)}};

static const char *set_name_at(const void *source, size_t index) {
    (void)source;
    return sets[index].name;
}

static const char *spelling_at(const void *spellings, size_t index) {
    return ((const spelling *)spellings)[index].name;
}

swarm_names swarm_viseme_sets(void) {
    return (swarm_names){set_name_at, NULL, SWARM_COUNT(sets)};
}

swarm_names swarm_viseme_names(int set) {
    return (swarm_names){spelling_at, sets[set].spellings, sets[set].count};
}

int swarm_find_viseme(int set, swarm_name name) {
    enum { PREFIX_BYTES = sizeof "viseme_" - 1 };
    const spelling *spellings = sets[set].spellings;
    if (spellings == oculus && name.bytes > PREFIX_BYTES &&
        swarm_name_is((swarm_name){name.text, PREFIX_BYTES}, "viseme_"))
        name = (swarm_name){name.text + PREFIX_BYTES, name.bytes - PREFIX_BYTES};
    /* Some of Polly's letters differ only in their case, so a letter in the same case is preferred. */
    int shape = -1;
    for (size_t i = 0; i < sets[set].count; i++) {
        if (swarm_name_is(name, spellings[i].name) && (shape < 0 || name.text[0] == spellings[i].name[0]))
            shape = spellings[i].shape;
    }
    return shape;
}
