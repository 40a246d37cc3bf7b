/* Paints a lit head: brows, lips, eyes and hair, and the fade into black. */
#ifndef FACES_PAINT_H
#define FACES_PAINT_H

#include "character.h"

typedef struct {
    layer brightness;       /* 0 to about 1 */
    layer lips, hair, iris; /* each colour's share, 0 to 1 */
} portrait;

/* Takes the light in `brightness`, and fills the other layers. */
void paint_head(const character *who, portrait *picture);

#endif
