/* Watches the engine during each measured frame. A program links one of the probes in this folder. */
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

void probe_frame_begin(void);
void probe_frame_end(void);
void probe_scene_end(void);

#endif
