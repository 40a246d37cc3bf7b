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

enum { CARTOONS = 3, BUS_PIXELS = 31000, JAW_DROP = 14 };

static bake_maps sage;

static int generate_sage(void **state) {
    (void)state;
    generate_maps(&faces_sage, &sage);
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
    assert_true(sow_grain(&faces_sage, &sage));
    assert_baked_from(&swarm_face_sage, faces_sage.name, &sage);
    const cartoon *const cartoons[CARTOONS] = {&faces_nova, &faces_pip, &faces_lumi};
    const swarm_face *const built_in[CARTOONS] = {&swarm_face_nova, &swarm_face_pip, &swarm_face_lumi};
    static bake_maps maps[CARTOONS];
    static bake_character parts[CARTOONS];
    for (int i = 0; i < CARTOONS; i++) {
        cartoons[i]->draw(&maps[i], &parts[i]);
        assert_baked_from(built_in[i], cartoons[i]->name, &maps[i]);
    }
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
    int area = 0;
    for (int y = 0; y < BAKE_HEIGHT; y++) {
        int width = lit_width(&sage.density[y * BAKE_WIDTH]);
        assert_true(width == 0 || (y > 0 && y < BAKE_HEIGHT - 1));
        area += width;
    }
    assert_true(sage.rig.points[SWARM_CHIN].y < BAKE_HEIGHT - JAW_DROP);
    assert_in_range(area, BUS_PIXELS / 2, BUS_PIXELS);
}

static void assert_dark_line(const bake_maps *face, int pixel, int skin_above, int skin_below) {
    int line = face->density[pixel];
    assert_in_range(face->density[pixel - skin_above * BAKE_WIDTH], 2 * line + 20, 255);
    assert_in_range(face->density[pixel + skin_below * BAKE_WIDTH], 2 * line + 20, 255);
}

static void landmarks_lie_on_their_features(void **state) {
    (void)state;
    const bake_point *points = sage.rig.points;
    assert_dark_line(&sage, pixel_at(points[SWARM_MOUTH_CENTRE], 0, 0), 13, 6);
    assert_dark_line(&sage, pixel_at(points[SWARM_BROW_INNER_LEFT], -10, -3), 10, 10);
    assert_dark_line(&sage, pixel_at(points[SWARM_BROW_INNER_RIGHT], 9, -3), 10, 10);
    assert_in_range(sage.depth[pixel_at(points[SWARM_NOSE_TIP], 0, 0)], 253, 255);
}

static void irises_take_none_of_the_skins_tints(void **state) {
    (void)state;
    static encode_plane target;
    static encode_tints tints;
    encode_target(&sage, &target);
    encode_find_tints(&sage, &target, &tints);
    for (int i = 0; i < SWARM_TINT_WHITE; i++) {
        assert_in_range(tints.colours[i][0], (sage.rig.iris_colour >> 16) + 40, 255);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sources_are_up_to_date),
        cmocka_unit_test(lit_area_fits_the_bus_and_leaves_room_for_the_jaw),
        cmocka_unit_test(landmarks_lie_on_their_features),
        cmocka_unit_test(irises_take_none_of_the_skins_tints),
    };
    return cmocka_run_group_tests(tests, generate_sage, NULL);
}
