# The helpers are built twice, so that long tests can use the optimised library and the rest the sanitised one.
foreach(suffix "" _checked)
    add_library(core_support${suffix} STATIC
        support/antics.c support/check.c support/face_file.c support/panel.c support/picture.c support/take.c)
    target_compile_options(core_support${suffix} PRIVATE -Wall -Wextra)
    target_link_libraries(core_support${suffix} PUBLIC swarmface_bake${suffix} PkgConfig::CMOCKA m)
endforeach()

foreach(subject setup face_format drawing two_cores birth flight warpers rig commands names sleep morph sizes sequences)
    swarm_test(${subject} SOURCES test_${subject}.c LIBRARIES core_support_checked)
endforeach()

foreach(subject emotions layers timing soak)
    swarm_test(${subject} SOURCES test_${subject}.c LIBRARIES core_support)
endforeach()

swarm_test(hold SOURCES test_hold.c support/density.c LIBRARIES core_support swarmface_faces)
