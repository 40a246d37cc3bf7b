# libFuzzer needs clang, whatever builds the rest, so the targets are a project of their own.
include(ExternalProject)
find_program(SWARM_CLANG clang REQUIRED)
ExternalProject_Add(fuzz_targets
    SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/targets"
    BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}/targets"
    CMAKE_ARGS "-DCMAKE_C_COMPILER=${SWARM_CLANG}"
    BUILD_ALWAYS ON
    INSTALL_COMMAND "")

function(swarm_fuzz_test target runs)
    swarm_command_test(${target}
        "${CMAKE_CURRENT_SOURCE_DIR}/run.sh" "${PROJECT_BINARY_DIR}" ${target} -seed=1 -runs=${runs})
endfunction()

swarm_fuzz_test(face 400)
swarm_fuzz_test(command 2000)
swarm_fuzz_test(reply 300)
swarm_fuzz_test(cues 5000)
swarm_fuzz_test(rig 50000)
swarm_fuzz_test(portrait 12)
swarm_fuzz_test(upload 20000)
