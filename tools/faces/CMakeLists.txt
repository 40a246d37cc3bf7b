# `cmake --build build --target faces` rewrites src/swarmface/faces/, and leaves the maps in build/faces/ as pictures.

add_library(swarmface_faces STATIC EXCLUDE_FROM_ALL
    anatomy.c curves.c generate.c grain.c hair.c layer.c lighting.c paint.c shape.c sage.c
    cartoon.c steady.c nova.c lumi.c cinder.c miso.c pip.c)
# Fused multiply-adds would make the faces differ between processors.
target_compile_options(swarmface_faces PRIVATE -ffp-contract=off)
target_link_libraries(swarmface_faces PUBLIC m)
swarm_strict(swarmface_faces)

add_executable(make_faces main.c output.c)
target_link_libraries(make_faces PRIVATE swarmface_faces swarmface_cli)
swarm_strict(make_faces)
if(NOT SWARMFACE_TESTS)
    set_target_properties(make_faces PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

set(sources "${PROJECT_SOURCE_DIR}/src/swarmface/faces")
add_custom_target(faces
    COMMAND ${CMAKE_COMMAND} -E make_directory "${sources}"
    COMMAND make_faces "${sources}" "${CMAKE_CURRENT_BINARY_DIR}"
    VERBATIM)
