#include "steady.h"

#include <math.h>
#include <string.h>

enum { MOST_SEEDS = 10000, DUST_LIGHT = 110 };

static const float FULL_LIGHT = 5; /* the most at which a coarse seed can still give it */

/* In half pixels. */
static bool is_on_weave(steady_weave weave, int x, int y) {
    if (weave == STEADY_FINE)
        return y % 2 == 0 && (x + y) % 3 == 0;
    return weave == STEADY_MEDIUM ? (x + 3 * y) % 8 == 0 : x % 3 == 0 && y % 3 == 0;
}

static bool is_in_oval(const bake_oval *oval, bake_point at) {
    float along = ((at.x - BAKE_WIDTH / 2.0F) / (float)oval->half_width + 1) * (SWARM_OVAL_KNOTS - 1) / 2;
    if (along < 0 || along >= SWARM_OVAL_KNOTS - 1)
        return false;
    const uint8_t(*knot)[2] = &oval->edges[(int)along];
    float share = along - floorf(along);
    return at.y > (float)knot[0][0] + share * (float)(knot[1][0] - knot[0][0]) &&
           at.y < (float)knot[0][1] + share * (float)(knot[1][1] - knot[0][1]);
}

static steady_spot spot_of(const bake_character *who, const steady_coat *coat, int x, int y) {
    bake_point at = {((float)x + 0.5F) / 2, ((float)y + 0.5F) / 2};
    return is_in_oval(&who->oval, at) ? (steady_spot){0} : coat->spot_at(at);
}

/* With too few particles the last seeds go without. So each next seed is the one that lies farthest from all before it.
 */
static void order_evenly(bake_seed *seeds, int count) {
    static uint32_t room[MOST_SEEDS];
    memset(room, 255, sizeof room);
    for (int placed = 0; placed + 1 < count; placed++) {
        int next = placed + 1;
        for (int i = next; i < count; i++) {
            int across = seeds[i].x - seeds[placed].x;
            int down = seeds[i].y - seeds[placed].y;
            /* The low bits break ties at random, or rows would go missing together. */
            uint32_t apart = (uint32_t)(across * across + down * down) << 8 |
                             swarm_hash((uint32_t)(seeds[i].y << 10 | seeds[i].x)) >> 24;
            room[i] = apart < room[i] ? apart : room[i];
            next = room[i] > room[next] ? i : next;
        }
        bake_seed farthest = seeds[next];
        seeds[next] = seeds[placed + 1];
        room[next] = room[placed + 1];
        seeds[placed + 1] = farthest;
    }
}

static int weave(bake_maps *maps, bake_character *who, const steady_coat *coat, bake_seed *seeds) {
    const float level = 255.0F / SWARM_SEED_LEVELS;
    int count = 0;
    for (int sample = 0; sample < 4 * BAKE_PIXELS; sample++) {
        bake_seed seed = {.x = sample % (2 * BAKE_WIDTH), .y = sample / (2 * BAKE_WIDTH)};
        steady_spot spot = spot_of(who, coat, seed.x, seed.y);
        if (spot.light <= 0)
            continue;
        int pixel = seed.y / 2 * BAKE_WIDTH + seed.x / 2;
        maps->density[pixel] = (uint8_t)(200 * spot.light);
        who->tint_of_pixel[pixel] = spot.tint;
        memcpy(maps->colour[pixel], who->tints[spot.tint], sizeof maps->colour[pixel]);
        /* The engine rounds levels down, so up to one is added, or whole cells would step together. */
        float levels =
            FULL_LIGHT * (float)spot.light * (float)spot.weave / 4 + (float)(swarm_hash((uint32_t)sample) >> 24) / 256;
        seed.layer = (uint8_t)(swarm_hash((uint32_t)sample) % SWARM_LAYERS); /* a burst throws each layer its own way */
        seed.light = (uint8_t)fminf(levels * level, 255);
        if (is_on_weave(spot.weave, seed.x, seed.y) && count < coat->seeds)
            seeds[count++] = seed;
    }
    order_evenly(seeds, count);
    return count;
}

void steady_sow(bake_maps *maps, bake_character *who, const steady_coat *coat) {
    static bake_seed seeds[MOST_SEEDS];
    int count = weave(maps, who, coat, seeds);
    for (uint32_t point = 1; count < coat->seeds; point++) {
        bake_point at = cartoon_even_point(point);
        bake_seed seed = {(int)(2 * at.x), (int)(2 * at.y), (uint8_t)(swarm_hash(point) % SWARM_LAYERS), 0, DUST_LIGHT};
        steady_spot spot = spot_of(who, coat, seed.x, seed.y);
        if (spot.light > 0 && spot.tint == coat->dusty_tint)
            seed.flow = cartoon_flow(maps, who, &(cartoon_coat){.flow_at = coat->flow_at}, at);
        if (seed.flow != 0)
            seeds[count++] = seed;
    }
    who->seeds = seeds;
    who->seed_count = count;
    who->full_light = FULL_LIGHT;
}
