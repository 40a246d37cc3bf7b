/* The names that other systems send, and that must go on working. */
#ifndef CORE_NAMES_H
#define CORE_NAMES_H

static const struct {
    const char *name, *emoji;
} emotions[] = {
    {"neutral", "\U0001F636"},     {"happy", "\U0001F642"},     {"laughing", "\U0001F606"}, {"funny", "\U0001F602"},
    {"sad", "\U0001F614"},         {"angry", "\U0001F620"},     {"crying", "\U0001F62D"},   {"loving", "\U0001F60D"},
    {"embarrassed", "\U0001F633"}, {"surprised", "\U0001F62F"}, {"shocked", "\U0001F631"},  {"thinking", "\U0001F914"},
    {"winking", "\U0001F609"},     {"cool", "\U0001F60E"},      {"relaxed", "\U0001F60C"},  {"delicious", "\U0001F924"},
    {"kissy", "\U0001F618"},       {"confident", "\U0001F60F"}, {"sleepy", "\U0001F634"},   {"silly", "\U0001F61C"},
    {"confused", "\U0001F644"},    {"fear", "\U0001F628"},      {"disgust", "\U0001F922"},  {"excited", "\U0001F929"},
    {"cold", "\U0001F976"},        {"hot", "\U0001F975"},       {"dizzy", "\U0001F635"},
};

static const char *const states[] = {"idle", "listening", "thinking", "speaking", "error", "muted"};
static const char *const palettes[] = {"picture", "ember", "ice", "matrix", "violet", "rose", "gold", "ghost"};

static const struct {
    const char *set, *name;
} visemes[] = {
    {"oculus", "sil"}, {"oculus", "PP"}, {"oculus", "FF"}, {"oculus", "TH"}, {"oculus", "DD"}, {"oculus", "kk"},
    {"oculus", "CH"},  {"oculus", "SS"}, {"oculus", "nn"}, {"oculus", "RR"}, {"oculus", "aa"}, {"oculus", "E"},
    {"oculus", "I"},   {"oculus", "O"},  {"oculus", "U"},  {"rhubarb", "A"}, {"rhubarb", "B"}, {"rhubarb", "C"},
    {"rhubarb", "D"},  {"rhubarb", "E"}, {"rhubarb", "F"}, {"rhubarb", "G"}, {"rhubarb", "H"}, {"rhubarb", "X"},
};

#endif
