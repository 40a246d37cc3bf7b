/* The built-in faces are what the generator makes, and each suits the engine and the bus. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "bake/encode/encode.h"
#include "swarmface.h"
#include "tools/faces/cartoon.h"
#include "tools/faces/generate.h"
#include "tools/faces/grain.h"

enum { FACES = 2, BUS_PIXELS = 31000, JAW_DROP = 14 };

static const character *const cast[FACES] = {&faces_nova, &faces_sage};
static const swarm_face *const built_in[FACES] = {&swarm_face_nova, &swarm_face_sage};
static bake_maps maps[FACES];

static int generate_all(void **state) {
    (void)state;
    for (int i = 0; i < FACES; i++) {
        generate_maps(cast[i], &maps[i]);
    }
    return 0;
}

static int pixel_at(bake_point where, int right, int down) {
    return ((int)where.y + down) * BAKE_WIDTH + (int)where.x + right;
}

static void assert_baked_from(const swarm_face *source, const char *name, const bake_maps *from) {
    static uint8_t face[BAKE_FACE_BYTES];
    size_t bytes = 0;
    assert_null(bake_face(from, face, &bytes));
    assert_string_equal(source->name, name);
    assert_int_equal(source->bytes, bytes);
    assert_memory_equal(source->data, face, bytes);
    assert_int_equal(swarm_check_face(source), SWARM_OK);
}

/* If this fails, run `cmake --build build --target faces`. */
static void sources_are_up_to_date(void **state) {
    (void)state;
    for (int i = 0; i < FACES; i++) {
        assert_true(sow_grain(cast[i], &maps[i]));
        assert_baked_from(built_in[i], cast[i]->name, &maps[i]);
    }
    static bake_maps pip;
    static bake_character parts;
    faces_pip.draw(&pip, &parts);
    assert_baked_from(&swarm_face_pip, faces_pip.name, &pip);
}

static int lit_width(const uint8_t *row) {
    int first = 0;
    int end = BAKE_WIDTH;
    while (first < end && row[first] == 0) {
        first++;
    }
    while (end > first && row[end - 1] == 0) {
        end--;
    }
    return end - first;
}

static void lit_area_fits_the_bus_and_leaves_room_for_the_jaw(void **state) {
    (void)state;
    for (int i = 0; i < FACES; i++) {
        int area = 0;
        for (int y = 0; y < BAKE_HEIGHT; y++) {
            int width = lit_width(&maps[i].density[y * BAKE_WIDTH]);
            assert_true(width == 0 || (y > 0 && y < BAKE_HEIGHT - 1));
            area += width;
        }
        assert_true(maps[i].rig.points[SWARM_CHIN].y < BAKE_HEIGHT - JAW_DROP);
        assert_in_range(area, BUS_PIXELS / 2, BUS_PIXELS);
    }
}

static void assert_dark_line(const bake_maps *face, int pixel, int skin_above, int skin_below) {
    int line = face->density[pixel];
    assert_in_range(face->density[pixel - skin_above * BAKE_WIDTH], 2 * line + 20, 255);
    assert_in_range(face->density[pixel + skin_below * BAKE_WIDTH], 2 * line + 20, 255);
}

static void landmarks_lie_on_their_features(void **state) {
    (void)state;
    for (int i = 0; i < FACES; i++) {
        const bake_point *points = maps[i].rig.points;
        assert_dark_line(&maps[i], pixel_at(points[SWARM_MOUTH_CENTRE], 0, 0), 13, 6);
        assert_dark_line(&maps[i], pixel_at(points[SWARM_BROW_INNER_LEFT], -10, -3), 10, 10);
        assert_dark_line(&maps[i], pixel_at(points[SWARM_BROW_INNER_RIGHT], 9, -3), 10, 10);
        assert_in_range(maps[i].depth[pixel_at(points[SWARM_NOSE_TIP], 0, 0)], 253, 255);
    }
}

static void lips_keep_a_tint_and_irises_take_none(void **state) {
    (void)state;
    static encode_plane target;
    static encode_tints tints;
    const bake_maps *nova = &maps[0];
    encode_target(nova, &target);
    encode_find_tints(nova, &target, &tints);
    const uint8_t *lip = tints.colours[tints.of_pixel[pixel_at(nova->rig.points[SWARM_MOUTH_CENTRE], 0, 6)]];
    const uint8_t *nose = tints.colours[tints.of_pixel[pixel_at(nova->rig.points[SWARM_NOSE_TIP], 0, -4)]];
    assert_in_range(nose[1] - lip[1], 40, 255);
    for (int i = 0; i < SWARM_TINT_WHITE; i++) {
        assert_true(tints.colours[i][0] > tints.colours[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sources_are_up_to_date),
        cmocka_unit_test(lit_area_fits_the_bus_and_leaves_room_for_the_jaw),
        cmocka_unit_test(landmarks_lie_on_their_features),
        cmocka_unit_test(lips_keep_a_tint_and_irises_take_none),
    };
    return cmocka_run_group_tests(tests, generate_all, NULL);
}
