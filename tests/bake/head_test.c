/* The rig from three points against the rig from a face mesh, on a real photograph. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bake/plane.h"
#include "cli/picture.h"

#include <cmocka.h>

#define HERE SWARM_SOURCE_DIR "/tests/bake/"

static bake_picture picture;
static bake_head meshed, clicked;
static bake_maps maps, other;

static int load(void **state) {
    (void)state;
    cli_picture file;
    cli_window whole = {220, 240, 0, 0, 220, 240};
    bake_vertex mesh[BAKE_MESH_POINTS];
    FILE *points = fopen(HERE "portrait.mesh", "r");
    assert_non_null(points);
    for (int i = 0; i < BAKE_MESH_POINTS; i++)
        assert_int_equal(fscanf(points, "%f %f %f", &mesh[i].x, &mesh[i].y, &mesh[i].z), 3);
    fclose(points);
    bake_head_from_mesh(&meshed, mesh);
    bake_head_from_points(&clicked, (bake_point){84, 91}, (bake_point){127, 94}, (bake_point){103, 139});
    return cli_picture_open(HERE "portrait.png", &file) || cli_picture_read(&file, 1, &whole, &picture);
}

static void three_points_find_the_rest(void **state) {
    (void)state;
    bake_head head = clicked;
    assert_null(bake_complete_head(&picture, &head));
    assert_null(bake_check_head(&head, picture.width, picture.height));
    for (int i = 0; i < SWARM_LANDMARKS; i++) {
        float error = bake_distance(head.rig.points[i], meshed.rig.points[i]);
        if (!head.placed[i] || error > 4.5f) /* a tenth of the gap between the eyes */
            fail_msg("%s is %.1f px out", bake_landmark_name((swarm_landmark)i), (double)error);
    }
}

static void placed_points_stay(void **state) {
    (void)state;
    bake_head head = meshed;
    assert_null(bake_complete_head(&picture, &head));
    assert_memory_equal(head.rig.points, meshed.rig.points, sizeof head.rig.points);
}

static void a_surface_gives_outline_and_depth(void **state) {
    (void)state;
    assert_null(bake_portrait(&picture, &meshed, NULL, &maps));
    bake_point tip = maps.rig.points[SWARM_NOSE_TIP];
    int nose = (int)tip.y * BAKE_WIDTH + (int)tip.x;
    assert_in_range(maps.depth[nose], 235, 255);
    assert_in_range(maps.depth[nose - 40], 140, 200);
    assert_in_range(maps.depth[nose - 74], 1, 110);
    assert_in_range(maps.density[nose - 60], 20, 255);
    assert_int_equal(maps.density[nose - 90], 0);
}

/* The page completes a head so that its points can be dragged, and that must not change the face. */
static void completing_first_changes_nothing(void **state) {
    (void)state;
    bake_head head = clicked;
    assert_null(bake_portrait(&picture, &head, NULL, &maps));
    assert_null(bake_complete_head(&picture, &head));
    assert_null(bake_portrait(&picture, &head, NULL, &other));
    assert_memory_equal(&maps, &other, sizeof maps);
}

static void crossed_points_are_named(void **state) {
    (void)state;
    bake_head head = meshed;
    head.rig.points[SWARM_LID_UPPER_LEFT].y += 10;
    assert_string_equal(bake_check_head(&head, 220, 240), "lid-upper-left must be above lid-lower-left");
    head.rig.points[SWARM_PUPIL_LEFT] = meshed.rig.points[SWARM_PUPIL_RIGHT];
    head.rig.points[SWARM_PUPIL_RIGHT] = meshed.rig.points[SWARM_PUPIL_LEFT];
    assert_non_null(strstr(bake_check_head(&head, 220, 240), "left and right are swapped"));
    head = meshed;
    head.rig.points[SWARM_CHIN].x = NAN;
    assert_string_equal(bake_check_head(&head, 220, 240), "chin is too far from the eyes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_points_find_the_rest),        cmocka_unit_test(placed_points_stay),
        cmocka_unit_test(a_surface_gives_outline_and_depth), cmocka_unit_test(completing_first_changes_nothing),
        cmocka_unit_test(crossed_points_are_named),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
