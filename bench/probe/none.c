#include "probe.h"

void probe_frame_begin(void) {}
void probe_frame_end(void) {}
void probe_scene_end(void) {}
