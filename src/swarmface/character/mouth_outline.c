/* A cartoon mouth: a line that bends and wobbles, and opens into a D, an O or a wail. */
#include "outline.h"

static int32_t across(const int16_t *pose, int channel, int column) {
    return swarm_mix(pose[channel], pose[SWARM_SIDE_CHANNELS + channel], 4 * (swarm_column_x[column] + 128));
}

void swarm_pose_mouth(swarm_outline *mouth, const swarm_context *context) {
    static const int8_t zigzag[SWARM_FEATURE_COLUMNS] = {1, 1, 0, -2, -1, 2, -2, 2, -1, -2, 0, 1, 1};
    enum { MIDDLE = SWARM_LAST_COLUMN / 2 };
    const int16_t *pose = context->scene.pose;
    const int32_t size = context->warp.size;
    const int32_t corners = across(pose, SWARM_MOUTH_CORNER, MIDDLE);
    const int32_t width = across(pose, SWARM_LIP_WIDTH, MIDDLE);
    const int32_t pucker = swarm_max(across(pose, SWARM_PUCKER, MIDDLE), 0);
    const int32_t pressed = swarm_max(-across(pose, SWARM_LIP_RAISE, MIDDLE), 0);
    const int32_t jaw = swarm_max(across(pose, SWARM_JAW, MIDDLE) - 130, 0);
    const int32_t open = swarm_min(6 * jaw + pucker, SWARM_ONE);
    const int32_t frown = swarm_max(-corners, 0);

    /* A small mouth can grow by more than a wide one. */
    int32_t unit = swarm_min(mouth->half_width, size / 4);
    int32_t rounded = swarm_min(mouth->half_width, size / 10 + swarm_mul(size / 8, jaw));
    mouth->half_width += swarm_mul(unit, width * 2 / 5 + swarm_max(corners, 0) / 3 + jaw / 3);
    mouth->half_width = swarm_mix(mouth->half_width, rounded, swarm_min(pucker * 3 / 2, SWARM_ONE));
    mouth->open_q10 = swarm_clamp(5 * jaw - 200, 0, SWARM_ONE);

    int32_t kept = swarm_max(SWARM_ONE - 2 * frown - pressed - open, 0);        /* of the curve that it has at rest */
    int32_t thick = swarm_max(SWARM_ONE - pressed - frown / 2 - pucker / 2, 0); /* of a mouth that was drawn open */
    int32_t bend = swarm_min(mouth->half_width * 3 / 5, size / 4);
    int32_t gap =
        swarm_mul(size * 3 / 8, jaw + swarm_mul(open, 120 + swarm_max(corners, 0) / 3)) + swarm_mul(size / 12, pucker);
    int32_t upwards = swarm_clamp(200 + frown + pucker / 2 - swarm_max(corners, 0) / 5, 0, swarm_mix(800, 512, pucker));
    int32_t wobble = swarm_mul(unit / 12, swarm_clamp(swarm_min(2 * frown, 8 * (width - 100)) - 3 * jaw, 0, SWARM_ONE));
    int32_t rest_y = (mouth->top[MIDDLE] + mouth->bottom[MIDDLE]) / 2;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        int32_t round = swarm_column_round[column];
        int32_t smile =
            across(pose, SWARM_MOUTH_CORNER, column) + swarm_mul(SWARM_ONE - kept, 420 - frown / 2 - pucker * 2 / 5);
        /* An open mouth's lip is nearly straight: its other edge makes the curve. */
        int32_t curve = swarm_mul(swarm_mul(bend, smile), SWARM_ONE - open * 3 / 4);
        int32_t line = swarm_mix(rest_y / 2, (mouth->top[column] + mouth->bottom[column]) / 2, kept) +
                       ((curve * (round * round - 9000)) >> 14) + wobble * zigzag[column] - gap / 8 +
                       swarm_mul(gap * 3 / 4, upwards);
        int32_t half = swarm_max(swarm_mul((mouth->bottom[column] - mouth->top[column]) / 2, thick),
                                 swarm_half_stroke(mouth, column));
        int32_t parted = (gap * round) >> 7;
        int32_t sneer =
            swarm_mul(swarm_mul(size / 12, frown), swarm_max(across(pose, SWARM_LIP_RAISE, column) - 400, 0)) * round >>
            6;
        mouth->top[column] = (int16_t)(line - half - swarm_mul(parted, upwards) - sneer);
        mouth->bottom[column] = (int16_t)(line + half + swarm_mul(parted, SWARM_ONE - upwards));
    }
    /* It goes some of the way with the eyes, and to the side that is stretched. */
    int32_t aside = pose[SWARM_IRIS_X] / 2 + pose[SWARM_SIDE_CHANNELS + SWARM_LIP_WIDTH] - pose[SWARM_LIP_WIDTH];
    mouth->plane.origin = swarm_plane_point(&mouth->plane, swarm_mul(size / 10, aside), 0);
}
