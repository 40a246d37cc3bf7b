/* From the files that the command line names to the baker's maps, and from maps back to files. */
#ifndef CLI_BAKE_MAPS_H
#define CLI_BAKE_MAPS_H

#include "bake/maps.h"
#include "command.h"

enum { CLI_COLOUR_FILE, CLI_DENSITY_FILE, CLI_DEPTH_FILE, CLI_RIG_FILE, CLI_MAP_FILES };
extern const char *const cli_map_files[CLI_MAP_FILES];

cli_status cli_maps_prepare(const cli_arguments *arguments, bake_maps *maps);

/* Writes cli_map_files, less the rig for a plain shape. Makes the folder if need be. */
cli_status cli_maps_write(const char *folder, const bake_maps *maps);

#endif
