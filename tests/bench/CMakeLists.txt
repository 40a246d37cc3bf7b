set(bench "${PROJECT_SOURCE_DIR}/bench")

# The scripted run under the sanitisers. The page's tests compare WebAssembly's hashes with what it prints.
add_executable(bench_replay ${bench}/replay.c ${bench}/cast.c ${bench}/machine/print.c ${bench}/machine/host.c)
target_include_directories(bench_replay PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_replay PRIVATE swarmface_checked)
swarm_strict(bench_replay)
swarm_command_test(sanitised_replay bench_replay)

# The benchmark compiles these for itself; the target is here so that clang-tidy sees them.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${bench}/*.c")
add_library(bench_sources OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(bench_sources PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")

function(bench_test name)
    swarm_command_test(${name} ${SWARM_PYTHON} -m bench --build "${PROJECT_BINARY_DIR}" ${ARGN})
    set_tests_properties(bench.${name} PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESOURCE_LOCK bench)
endfunction()

bench_test(same_frames_on_every_target replay)
bench_test(budgets frames cycles screens characters signs slices scale sizes classic)
