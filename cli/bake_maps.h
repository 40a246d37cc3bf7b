/* From the files that the command line names to the baker's maps, and from maps back to files. */
#ifndef CLI_BAKE_MAPS_H
#define CLI_BAKE_MAPS_H

#include "bake/prepare.h"
#include "command.h"

enum { CLI_COLOUR_FILE, CLI_DENSITY_FILE, CLI_DEPTH_FILE, CLI_RIG_FILE, CLI_MAP_FILES };
extern const char *const cli_map_files[CLI_MAP_FILES];

/* `head` is what the options and the finder placed, in the picture's pixels. It is all zero for a plain shape.
 * `parts` is as for bake_rigged, and starts as all zero. */
cli_status cli_maps_prepare(const cli_arguments *arguments, bake_maps *maps, bake_character *parts, bake_head *head);

/* Writes cli_map_files into a folder that exists. Only a photograph has the rig. */
cli_status cli_maps_write(const char *folder, const bake_maps *maps);

void cli_maps_remove(const char *folder);

#endif
