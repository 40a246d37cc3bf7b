/* Writes a face's files. Each call reports its own failure. */
#ifndef FACES_OUTPUT_H
#define FACES_OUTPUT_H

#include "../../bake/maps.h"
#include "../../cli/report.h"

/* Bakes the maps into FOLDER/face_NAME.c, which defines swarm_face_NAME. */
cli_status output_source(const char *folder, const char *name, const bake_maps *maps);

/* Writes FOLDER/NAME_density.png, NAME_colour.png and NAME_depth.png. Call VIPS_INIT first. */
cli_status output_pictures(const char *folder, const char *name, const bake_maps *maps);

#endif
