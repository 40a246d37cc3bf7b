#ifndef CORE_DENSITY_H
#define CORE_DENSITY_H

#include "picture.h"

/* The density map that sage was baked from, as a grey picture. */
picture density_of_sage(void);

#endif
