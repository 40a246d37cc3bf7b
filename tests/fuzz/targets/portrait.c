/* A rig file all the way through the baker: whatever it accepts gives a face that the engine loads and draws. */
#include "bake/prepare.h"
#include "fuzz.h"

enum { WIDTH = 220, HEIGHT = 240 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t rgba[4 * WIDTH * HEIGHT], bytes[BAKE_FACE_BYTES];
    static bake_maps maps;
    static bake_character parts;
    bake_head head;
    bake_rig_error error;
    if (!bake_read_rig((const char *)data, size, &head, &error) || bake_check_head(&head, WIDTH, HEIGHT))
        return 0;
    for (size_t i = 0; i < sizeof rgba; i++)
        rgba[i] = i % 4 == 3 ? 255 : (uint8_t)(i / 4 % WIDTH * (i / 4 / WIDTH) / 16);
    bake_picture picture = {rgba, WIDTH, HEIGHT};
    swarm_face face = {.data = bytes};
    const char *fault = size % 4 ? bake_rigged(&picture, &head, NULL, &maps, &parts)
                                 : bake_given_maps(&picture, &picture, NULL, &head, &maps);
    if (fault || bake_draft_face(&maps, bytes, &face.bytes))
        return 0;
    swarm_config config = swarm_defaults(&face, 64, 48);
    fuzz_stage stage;
    fuzz_start(&stage, &config);
    fuzz_draw(&stage);
    fuzz_stop(&stage);
    return 0;
}
