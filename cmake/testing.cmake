# What tests/*/CMakeLists.txt build on. Targets that end in _checked run under ASan and UBSan.

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The distribution's own Python comes first, because that is the one its packages extend.
find_program(SWARM_PYTHON python3 HINTS /usr/bin)

swarm_add_core(_checked)
set(SWARM_SANITISERS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
target_compile_options(swarmface_checked PUBLIC ${SWARM_SANITISERS})
target_compile_definitions(swarmface_checked PUBLIC SWARM_ASSERTS)
target_link_options(swarmface_checked PUBLIC ${SWARM_SANITISERS})
swarm_add_program(_checked)

# swarm_command_test(NAME COMMAND...) registers any command as FOLDER.NAME. It runs in the folder's build directory,
# with SWARMFACE and SWARMFACE_CHECKED naming the two builds of the program, and SWARM_SOURCE_DIR the checkout.
function(swarm_command_test name)
    get_filename_component(part "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    add_test(NAME ${part}.${name} COMMAND ${ARGN})
    set(environment
        "SWARMFACE=${PROJECT_BINARY_DIR}/swarmface"
        "SWARMFACE_CHECKED=${PROJECT_BINARY_DIR}/swarmface_checked"
        "SWARM_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
        "SWARM_BUILD_DIR=${PROJECT_BINARY_DIR}"
        "LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/foreign_leaks.txt:print_suppressions=0"
        "ASAN_OPTIONS=exitcode=99"
        "UBSAN_OPTIONS=exitcode=99:print_stacktrace=1"
        "PYTHONDONTWRITEBYTECODE=1")
    set_tests_properties(${part}.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1800)
endfunction()

# swarm_test(NAME SOURCES FILE... [LIBRARIES TARGET...]) builds a cmocka program as the target FOLDER_NAME and
# registers it. LIBRARIES defaults to swarmface_checked. The macro SWARM_SOURCE_DIR names the checkout.
function(swarm_test name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "SOURCES;LIBRARIES")
    if(NOT given_LIBRARIES)
        set(given_LIBRARIES swarmface_checked)
    endif()
    get_filename_component(part "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    add_executable(${part}_${name} ${given_SOURCES})
    target_include_directories(${part}_${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${part}_${name} PRIVATE "SWARM_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
    target_compile_options(${part}_${name} PRIVATE -Wall -Wextra)
    target_link_libraries(${part}_${name} PRIVATE ${given_LIBRARIES} PkgConfig::CMOCKA m)
    swarm_command_test(${name} ${part}_${name})
endfunction()

# swarm_pytest(NAME [PATH]) registers pytest on a file of the current folder, or on all of it.
function(swarm_pytest name)
    swarm_command_test(${name} ${SWARM_PYTHON} -m pytest -q -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}/${ARGN}")
endfunction()
