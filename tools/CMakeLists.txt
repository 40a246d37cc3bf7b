# train.py compiles the bridge itself. This keeps it under the same warnings and linters as the rest.
add_library(lipsync_bridge OBJECT lipsync/bridge.c)
swarm_strict(lipsync_bridge)
