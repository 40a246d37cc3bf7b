/* One picture that shows whether a bake worked: the three maps and the rig, then the face as the engine acts it. */
#ifndef CLI_BAKE_PREVIEW_H
#define CLI_BAKE_PREVIEW_H

#include "bake/maps.h"
#include "report.h"
#include "swarmface.h"

cli_status cli_write_preview(const char *path, const bake_maps *maps, const swarm_face *face);

#endif
