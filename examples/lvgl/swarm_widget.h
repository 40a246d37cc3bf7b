/* The name by which release 1.0 knew the widget, which is now part of the library. */
#include "swarmface_lvgl.h"
