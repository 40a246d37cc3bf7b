/* Lights a height field as a portrait: a soft key from above, a fill, and a rim along cheek and jaw. */
#ifndef FACES_LIGHTING_H
#define FACES_LIGHTING_H

#include "layer.h"

/* Brightness is about 1 on the planes that face the key. */
void light_head(const layer *height, layer *brightness);

#endif
