/* A rig file: a refusal has a message, and what is read survives being written and read again. */
#include "bake/head.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char text[BAKE_RIG_BYTES];
    bake_head head, back;
    bake_rig_error error;
    if (!bake_read_rig((const char *)data, size, &head, &error)) {
        REQUIRE(*error.message && !strpbrk(error.message, "\r\n\x1b"));
        return 0;
    }
    bake_check_head(&head, 220, 240);
    REQUIRE(bake_read_rig(text, bake_write_rig(&head, text), &back, &error));
    REQUIRE(memcmp(head.placed, back.placed, sizeof head.placed) == 0);
    REQUIRE(head.surface_count == back.surface_count && head.rig.iris_colour == back.rig.iris_colour);
    REQUIRE(head.style == back.style && head.eye_style == back.eye_style && head.mouth_style == back.mouth_style);
    REQUIRE(head.outline_count == back.outline_count);
    bake_fit_head(&back, 220, 240);
    return 0;
}
