/* A face being filmed: its memory, its clock and its camera. All of it lasts until the end of the test. */
#ifndef CORE_TAKE_H
#define CORE_TAKE_H

#include "picture.h"

enum { FRAME_MS = 20, FORMING_MS = 3000, SETTLING_MS = 1000 };

typedef struct {
    swarm *face;
    swarm_config config;
    uint32_t now_ms;
    picture view;
    bool has_roamed; /* out of the viewport that it started with */
} take;

/* nova, pip and sage. */
extern const swarm_face *const built_in[3];
/* Those with a human rig: nova and sage. */
extern const swarm_face *const humans[2];

/* 320x240 in RGB888, which is what the camera needs. */
swarm_config config_of(const swarm_face *face);

take *start(swarm_config config);

/* With idle off and settled, so that two such takes differ only by what they are told. */
take *start_still(swarm_config config);
take *still_nova(void);

/* Commands with ";" between, each of which must succeed. */
void tell(take *shot, const char *commands);

void step(take *shot, uint32_t ms);
void run(take *shot, uint32_t ms);

/* The frame now. A glance is overwritten by the next; a photograph is kept. */
picture glance(take *shot);
picture photograph(take *shot);

/* The mean of the frames of a particle's life, in which the grain evens out. */
picture long_exposure(take *shot);

/* Tells, waits for it to settle, and takes a long exposure. */
picture after(take *shot, const char *commands);

/* Steps two takes together, and asserts that every frame is the same. */
void assert_in_step(take *one, take *other, uint32_t ms);

/* Runs until the phase comes, and returns the ms that it took. */
uint32_t run_until(take *shot, swarm_phase phase);

#endif
