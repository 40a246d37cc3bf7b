/* Poses a character's body. */
#include "character.h"

enum { TICK_MS = 10, STIFFNESS_Q10 = 26, DRAG_Q10 = 105 }; /* it swings 2.5 times a second, and overshoots by a third */

static int32_t swing(swarm_spring *spring, int32_t target_q10, uint32_t ticks) {
    for (; ticks > 0; ticks--) {
        spring->speed_q14 += (16 * target_q10 - spring->value_q14) * STIFFNESS_Q10 / SWARM_ONE -
                             spring->speed_q14 * DRAG_Q10 / SWARM_ONE - (spring->speed_q14 > 0) +
                             (spring->speed_q14 < 0);
        spring->value_q14 += spring->speed_q14;
    }
    return spring->value_q14 / 16;
}

static int32_t both_sides(const swarm_scene *scene, int channel) {
    return (scene->pose[channel] + scene->pose[SWARM_SIDE_CHANNELS + channel]) / 2;
}

/* Limbs have no channels of their own, so that they act any emotion, a program's own included. */
static void read_moods(const swarm_scene *scene, int32_t moods[SWARM_LIMB_MOODS]) {
    int32_t inner = both_sides(scene, SWARM_BROW_INNER);
    int32_t outer = both_sides(scene, SWARM_BROW_OUTER);
    int32_t frown = swarm_clamp(SWARM_ONE / 3 - both_sides(scene, SWARM_MOUTH_CORNER), 0, SWARM_ONE);
    int32_t weary = swarm_max(-scene->energy_q10 - SWARM_ONE / 2, 0) * 2;
    moods[SWARM_LIMB_SAD] = swarm_mul(swarm_max(inner - outer, 0), frown) + weary + scene->sleep_q10;
    moods[SWARM_LIMB_ANGRY] =
        outer - inner + swarm_mul(both_sides(scene, SWARM_LIP_RAISE), frown - SWARM_ONE / 3) - SWARM_ONE / 4;
    moods[SWARM_LIMB_ALERT] = swarm_min(inner, outer) * 3 / 2;
}

/* Returns how many zones it wrote. */
static int pose_limbs(swarm_limbs *limbs, swarm_zone *zones, const swarm_face_view *face, const swarm_scene *scene) {
    const int16_t *pose = scene->pose;
    uint32_t ticks = (limbs->owed_ms + scene->step_ms) / TICK_MS;
    limbs->owed_ms = (limbs->owed_ms + scene->step_ms) % TICK_MS;
    int32_t moods[SWARM_LIMB_MOODS];
    read_moods(scene, moods);
    for (int mood = 0; mood < SWARM_LIMB_MOODS; mood++)
        moods[mood] = swing(&limbs->moods[mood], swarm_clamp(moods[mood], 0, SWARM_ONE), ticks);
    /* About how far the top of the head is from rest, in rig units. */
    swarm_vec head = {scene->head_shift.x + (pose[SWARM_HEAD_TURN] + 2 * pose[SWARM_HEAD_TILT]) / 4,
                      scene->head_shift.y + (pose[SWARM_HEAD_NOD] - scene->stretch_q10) / 3};
    swarm_vec trail = {swing(&limbs->trail[0], head.x, ticks) - head.x,
                       swing(&limbs->trail[1], head.y, ticks) - head.y};

    int32_t flame_q10 = 4 * face->body->flame;
    int32_t sunk = swarm_max(scene->sleep_q10, swarm_clamp(-scene->energy_q10 - 700, 0, 230) * 2);
    limbs->zoom_q10 =
        SWARM_ONE + swarm_mul(flame_q10, moods[SWARM_LIMB_ANGRY] / 16 - moods[SWARM_LIMB_SAD] / 10 - sunk * 9 / 16);
    limbs->light_q10 =
        SWARM_ONE + swarm_mul(flame_q10, moods[SWARM_LIMB_ANGRY] / 16 - moods[SWARM_LIMB_SAD] / 8 - sunk * 3 / 8);
    limbs->flicker_ms += ticks * (uint32_t)(TICK_MS + swarm_mul(TICK_MS, swarm_max(scene->energy_q10, -SWARM_ONE / 2)));

    int count = 0;
    for (const swarm_limb_record *limb = NULL; (limb = swarm_next_record(face, SWARM_RECORD_LIMB, limb)) != NULL;) {
        uint32_t angle = limbs->flicker_ms * (SWARM_RATE(10) / limb->flicker_10ms);
        uint32_t slow = limbs->flicker_ms * (SWARM_RATE(23) / limb->flicker_10ms);
        int32_t waver = swarm_mul(SWARM_PX * limb->flicker_px, SWARM_ONE + moods[SWARM_LIMB_ANGRY] / 2);
        swarm_vec shift = {((trail.x * limb->lag) >> 8) + swarm_mul(waver, (swarm_sin(angle) + swarm_sin(slow)) / 2),
                           ((trail.y * limb->lag) >> 8) +
                               swarm_mul(waver, (swarm_cos(2 * angle) + swarm_cos(3 * slow)) / 3)};
        for (int mood = 0; mood < SWARM_LIMB_MOODS; mood++)
            shift = swarm_add(shift, (swarm_vec){swarm_mul(SWARM_PX * limb->shift_px[mood][0], moods[mood]),
                                                 swarm_mul(SWARM_PX * limb->shift_px[mood][1], moods[mood])});
        /* Any further, and the skin would fold over itself. */
        swarm_vec radius = {SWARM_PX * limb->radius_x_px, SWARM_PX * limb->radius_y_px};
        shift = (swarm_vec){swarm_clamp(shift.x, -radius.x / 2, radius.x / 2),
                            swarm_clamp(shift.y, -radius.y / 2, radius.y / 2)};
        swarm_zone_set(&zones[count++], swarm_stored(&limb->tip), radius, shift);
    }
    return count;
}

swarm_vec swarm_pose_character(swarm_warp *warp, const swarm_scene *scene) {
    const swarm_face_view *face = warp->face;
    swarm_vec both =
        swarm_add(swarm_stored(&swarm_feature_of(face, 0)->centre), swarm_stored(&swarm_feature_of(face, 1)->centre));
    warp->focus = (swarm_vec){both.x >> 1, both.y >> 1};
    warp->size = face->body->size_px * SWARM_PX;
    warp->mouth_drop = swarm_stored(&swarm_feature_of(face, SWARM_MOUTH_FEATURE)->centre).y - warp->focus.y;
    warp->rig_zones = pose_limbs(&warp->limbs, warp->zones, face, scene);
    return swarm_stored(&face->body->pivot);
}
