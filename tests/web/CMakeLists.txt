# The tests are in web/tests/. They compare with the program and bench_replay, and talk to port_firmware.
swarm_command_test(chromium sh -c "scripts/web-modules && npm --prefix web test")
set_tests_properties(web.chromium PROPERTIES TIMEOUT 3000 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
