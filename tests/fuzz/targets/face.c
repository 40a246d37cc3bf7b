/* A .face as it comes, then with its checksum mended. One that loads is acted, morphed and drawn. */
#include "fuzz.h"
#include "swarmface/face/face_format.h"

enum { MAX_SECTIONS = 16 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

static uint32_t read_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* Nearly all of a face is particles. Choosing a section first gives the rig and the header their share. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    size_t starts[MAX_SECTIONS + 1] = {0, SWARM_FACE_HEADER_BYTES}, count = 1;
    while (count < MAX_SECTIONS && starts[count] + SWARM_SECTION_HEADER_BYTES <= size) {
        starts[count + 1] = starts[count] + SWARM_SECTION_HEADER_BYTES + read_u32(data + starts[count] + 4);
        count++;
    }
    size_t chosen = seed / 8 % count;
    if (seed % 8 == 0 || starts[chosen + 1] > size)
        return LLVMFuzzerMutate(data, size, max_size);
    size_t bytes = starts[chosen + 1] - starts[chosen];
    LLVMFuzzerMutate(data + starts[chosen], bytes, bytes);
    return size;
}

static void mend_checksum(uint8_t *data, size_t size) {
    uint32_t length = read_u32(data + SWARM_FACE_LENGTH_AT);
    if (length < SWARM_FACE_HEADER_BYTES || length > size)
        return;
    uint32_t sum = swarm_face_checksum(data + SWARM_FACE_VERSION_AT, length - SWARM_FACE_VERSION_AT);
    for (int i = 0; i < 4; i++)
        data[SWARM_FACE_CHECKSUM_AT + i] = (uint8_t)(sum >> 8 * i);
}

static void act(const swarm_face *face, uint32_t choices) {
    static const char *const emotions[8] = {"laughing", "crying", "angry", "shocked",
                                            "cool",     "silly",  "kissy", "loving"};
    const char *lines[] = {"mouth 100", "turn 100 -100", "eyes 0", "palette picture", "scatter", "form"};
    swarm_config config = fuzz_config(face, choices);
    fuzz_stage stage;
    fuzz_start(&stage, &config);
    REQUIRE(swarm_emote(stage.face, emotions[choices >> 29], 100) == SWARM_OK);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        REQUIRE(swarm_command(stage.face, lines[i], NULL, 0) == SWARM_OK);
        fuzz_step(&stage, 250);
        if (i % 2 == (choices >> 28 & 1))
            fuzz_draw(&stage);
    }
    for (int i = 0; i < 2; i++) {
        REQUIRE(swarm_morph(stage.face, i ? face : &swarm_face_nova) == SWARM_OK);
        fuzz_step(&stage, 40);
        fuzz_draw(&stage);
    }
    fuzz_stop(&stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    swarm_face face = {.data = data, .bytes = size};
    swarm_error error = swarm_check_face(&face);
    REQUIRE(*swarm_error_text(error));
    if (error != SWARM_OK && error != SWARM_ERROR_FACE_CHECKSUM)
        return 0;
    uint8_t *mended = memcpy(malloc(size), data, size);
    mend_checksum(mended, size);
    face.data = mended;
    if (swarm_check_face(&face) == SWARM_OK)
        act(&face, read_u32(mended + SWARM_FACE_CHECKSUM_AT));
    free(mended);
    return 0;
}
