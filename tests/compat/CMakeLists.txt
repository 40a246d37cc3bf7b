add_executable(compat_client_1_0 1.0/client.c)
target_link_libraries(compat_client_1_0 PRIVATE swarmface_checked)
target_compile_options(compat_client_1_0 PRIVATE -Wall -Werror)
swarm_command_test(client_1_0 compat_client_1_0 "${CMAKE_CURRENT_SOURCE_DIR}/1.0/portrait.face")

swarm_pytest(files test_files.py)
