set(character "${PROJECT_SOURCE_DIR}/tests/compat/1.1/character.face")

add_library(engine_support STATIC looks.c oddities.c trial.c)
target_include_directories(engine_support PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(engine_support PRIVATE -Wall -Wextra)
target_link_libraries(engine_support PUBLIC core_support_checked)

foreach(subject trials overlap screens slices grain characters painted records)
    swarm_test(${subject} SOURCES test_${subject}.c LIBRARIES engine_support)
endforeach()

foreach(checks 0 1)
    add_executable(engine_only_nova_${checks} only_nova.c)
    target_compile_definitions(engine_only_nova_${checks} PRIVATE CHECKS_THE_FACE=${checks})
    target_link_libraries(engine_only_nova_${checks} PRIVATE swarmface_checked)
    swarm_command_test(only_nova_${checks}
        engine_only_nova_${checks} "${character}")
endforeach()

swarm_pytest(format_example test_format_example.py)
swarm_pytest(stored_characters test_stored_characters.py)

add_executable(engine_client_1_1 ../compat/1.1/client.c)
target_link_libraries(engine_client_1_1 PRIVATE swarmface_checked)
target_compile_options(engine_client_1_1 PRIVATE -Wall -Werror)
swarm_command_test(client_1_1 engine_client_1_1 "${character}")
