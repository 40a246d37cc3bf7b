#ifndef FACES_PIP_H
#define FACES_PIP_H

#include "cartoon.h"

extern const cartoon faces_pip;

#endif
