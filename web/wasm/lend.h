/* What the browser lends to signs and captions: its fonts and the time of day. */
#ifndef WEB_LEND_H
#define WEB_LEND_H

#include "swarmface_text.h"

void lend_from_browser(swarm *face);

#endif
