swarm_test(head SOURCES head_test.c LIBRARIES swarmface_cli_checked)
swarm_test(rig_file SOURCES rig_file_test.c LIBRARIES swarmface_bake_checked)
swarm_command_test(command ${SWARM_PYTHON} -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
