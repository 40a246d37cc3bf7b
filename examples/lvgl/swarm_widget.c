/* For builds that list this file. The widget is all in its header, so there is nothing to compile here. */
#include "swarm_widget.h"
