#ifndef CORE_DENSITY_H
#define CORE_DENSITY_H

#include "picture.h"

/* The density map that humans[index] was baked from, as a grey picture. */
picture density_of(int index);

#endif
