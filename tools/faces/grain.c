#include "grain.h"

#include <math.h>

#include "../../bake/encode/encode.h"
#include "hair.h"

enum { SEEDS = 10100 }; /* the skin's share of the usual 12,000 particles */

/* The skin is a little over-exposed, which closes the gaps between its particles. */
static const float GLOW = 1.3F;

static double fineness_at(const character *who, const layer *hair, point at) {
    double stretched = bell(square(at.x / 75) + square((at.y - who->mouth.centre_y) / 42));
    double skin = mix(who->grain.skin, who->grain.mouth, stretched);
    return mix(skin, who->grain.hair, fmax(layer_value(hair, at), ease(8, 14, at.y - who->head.chin_y)));
}

/* The baker puts more seeds where it is brighter. So it is shown a picture that is too bright where the grain should be
 * fine, and each seed is then dimmed by as much. */
bool sow_grain(const character *who, bake_maps *maps) {
    static encode_plane target;
    static float fineness[BAKE_PIXELS];
    static bool is_skin[BAKE_PIXELS];
    static bake_seed seeds[SEEDS];
    static bake_character sown;
    static layer hair;
    static layer unused_light;
    paint_hair(&who->hair, &unused_light, &hair);
    maps->character = NULL;
    encode_target(maps, &target);
    for (int pixel = 0; pixel < BAKE_PIXELS; pixel++) {
        int row = pixel / BAKE_WIDTH;
        point at = {pixel % BAKE_WIDTH + 0.5 - BAKE_WIDTH / 2.0, row + 0.5};
        fineness[pixel] = (float)fineness_at(who, &hair, at);
        is_skin[pixel] = layer_value(&hair, at) < 0.5;
        target.values[pixel] *= fineness[pixel];
    }
    /* A pose stretches the homes but not the flights, so long flights would clump into stubble on a smiling cheek. */
    sown.full_light = encode_place_seeds(&target, &maps->rig, seeds, SEEDS, (encode_sowing){.is_calm = is_skin});
    /* The skin's seeds are kept bright, or the engine could not make up for having fewer particles. */
    const float lift = 0.9F * (float)who->grain.skin;
    for (bake_seed *seed = seeds; seed < seeds + SEEDS; seed++) {
        float light = lift * (float)seed->light / fineness[seed->y / 2 * BAKE_WIDTH + seed->x / 2];
        seed->light = (uint8_t)fminf(light, 255);
    }
    sown.full_light *= lift / GLOW;
    sown.seeds = seeds;
    sown.seed_count = SEEDS;
    maps->character = &sown;
    return sown.full_light > 0;
}
