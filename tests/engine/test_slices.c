/* A start in slices. The trials hold later slices to the pixels of swarm_step. */
#include "looks.h"
#include "oddities.h"

typedef struct {
    int slices, errors;
    swarm_error last_error;
} tally;

static take *only_init(swarm_config config) {
    config.start_in_slices = true;
    size_t bytes = swarm_memory_needed(&config);
    take *shot = scratch(sizeof *shot);
    *shot = (take){.config = config, .view = black_picture(config.width, config.height)};
    assert_int_equal(swarm_init(&shot->face, &config, scratch(bytes), bytes), SWARM_OK);
    return shot;
}

static tally make_frame(take *shot) {
    tally count = {0};
    for (bool is_made = false; !is_made; count.slices++) {
        swarm_error error = swarm_step_slice(shot->face, shot->now_ms, &is_made);
        count.errors += error != SWARM_OK;
        count.last_error = error != SWARM_OK ? error : count.last_error;
        assert_that(count.slices < 100000);
    }
    return count;
}

TEST(a_start_in_slices_gives_the_same_frames_as_a_start_at_once) {
    for (int i = 0; i < 2 * COUNT(cast); i++) {
        swarm_config config = config_of(cast[i / 2]);
        config.start_scattered = i % 2 == 1;
        config.particles = 2000;
        trying("%s, scattered %d", config.face.name, config.start_scattered);
        take *sliced = only_init(config);
        take *whole = start(config);
        tally first = make_frame(sliced);
        assert_int_equal(first.errors, 0);
        assert_above(first.slices, config.start_scattered ? 200 : 20);
        assert_that(are_same(glance(sliced), glance(whole)));
        assert_in_step(sliced, whole, 150);
    }
}

static swarm_face with_a_flipped_seed(const swarm_face *face) {
    uint8_t *file = copy_of(*face, face->bytes);
    file[section_at(*face, "SEED") + 300] ^= 1;
    return (swarm_face){"broken", file, face->bytes};
}

TEST(a_wrong_checksum_is_reported_once_and_nothing_shows_until_a_morph) {
    swarm_face broken = with_a_flipped_seed(&swarm_face_nova);
    for (int is_scattered = 0; is_scattered < 2; is_scattered++) {
        swarm_config config = config_of(&broken);
        config.start_scattered = is_scattered;
        take *shot = only_init(config);
        tally first = make_frame(shot);
        assert_int_equal(first.errors, 1);
        assert_int_equal(first.last_error, SWARM_ERROR_FACE_CHECKSUM);
        assert_below(light_in(glance(shot), WHOLE), 0);
        assert_below(light_in(snap_after(shot, "idle off;scatter;form;emotion happy"), WHOLE), 0);
        assert_int_equal(make_frame(shot).errors, 0);
        assert_int_equal(swarm_morph(shot->face, &broken), SWARM_ERROR_FACE_CHECKSUM);

        /* The sound file has the very checksum that the broken one claims. */
        assert_int_equal(swarm_morph(shot->face, &swarm_face_nova), SWARM_OK);
        tell(shot, "emotion neutral");
        skip_ahead(shot, FORMING_MS + 200);
        assert_above(likeness(glance(shot), glance(still_untinted(&swarm_face_nova))), 0.98);
    }
}

TEST(damage_that_could_do_harm_is_still_refused_at_once) {
    uint8_t *file = copy_of(swarm_face_nova, swarm_face_nova.bytes);
    file[section_at(swarm_face_nova, "CELL")] = 40;
    swarm_config config = config_of(&(swarm_face){NULL, file, swarm_face_nova.bytes});
    config.start_in_slices = true;
    swarm_blocks blocks;
    assert_int_equal(swarm_blocks_needed(&config, &blocks), SWARM_ERROR_FACE_DAMAGED);
}

RUN_CASES(CASE(a_start_in_slices_gives_the_same_frames_as_a_start_at_once),
          CASE(a_wrong_checksum_is_reported_once_and_nothing_shows_until_a_morph),
          CASE(damage_that_could_do_harm_is_still_refused_at_once))
