/* Lays the caption over finished bands, as ordinary pixels. */
#ifndef SWARM_CAPTION_OVERLAY_H
#define SWARM_CAPTION_OVERLAY_H

#include "../base/text_source.h"
#include "bands.h"

/* After the bands have turned over. The caption is sent again only if it or its colour has changed. */
void swarm_show_caption(swarm_bands *bands, swarm_text_source *source, const swarm_rect *area, bool has_changed,
                        const swarm_scene *scene);

#endif
