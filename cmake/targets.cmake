# The library, the baker and the program. Each function takes a suffix, so that tests can have sanitised copies.

file(GLOB_RECURSE SWARM_CORE_SOURCES CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/swarmface/*.c")
file(GLOB_RECURSE SWARM_BAKE_SOURCES CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/bake/*.c")
file(GLOB_RECURSE SWARM_CLI_SOURCES CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cli/*.c")
list(REMOVE_ITEM SWARM_CLI_SOURCES "${PROJECT_SOURCE_DIR}/cli/main.c")
list(APPEND SWARM_CLI_SOURCES "${PROJECT_SOURCE_DIR}/integrations/common/swarm_assistant.c")

# The language and warnings of all our own source.
function(swarm_strict target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${SWARMFACE_TESTS}>:-Werror>)
    endif()
endfunction()

function(swarm_add_core suffix)
    add_library(swarmface${suffix} STATIC ${SWARM_CORE_SOURCES})
    add_library(swarmface::swarmface${suffix} ALIAS swarmface${suffix})
    target_include_directories(swarmface${suffix} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>")
    if(UNIX)
        set_target_properties(swarmface${suffix} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    swarm_strict(swarmface${suffix})
endfunction()

function(swarm_add_program suffix)
    add_library(swarmface_bake${suffix} STATIC ${SWARM_BAKE_SOURCES})
    target_include_directories(swarmface_bake${suffix} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(swarmface_bake${suffix} PUBLIC swarmface${suffix} m)
    # Fused multiply-adds would make a baked face differ between processors.
    target_compile_options(swarmface_bake${suffix} PUBLIC -ffp-contract=off)
    swarm_strict(swarmface_bake${suffix})

    add_library(swarmface_cli${suffix} STATIC ${SWARM_CLI_SOURCES})
    target_compile_definitions(swarmface_cli${suffix} PUBLIC _GNU_SOURCE)
    target_link_libraries(swarmface_cli${suffix}
        PUBLIC swarmface_bake${suffix} PkgConfig::SDL2 PkgConfig::VIPS PkgConfig::LIBAV PkgConfig::JANSSON
               PkgConfig::PANGO PkgConfig::SERVE ${WSLAY} Threads::Threads)
    target_include_directories(swarmface_cli${suffix} PRIVATE "${SWARM_PAGE_FOLDER}")
    swarm_strict(swarmface_cli${suffix})

    add_executable(swarmface_program${suffix} "${PROJECT_SOURCE_DIR}/cli/main.c")
    target_link_libraries(swarmface_program${suffix} PRIVATE swarmface_cli${suffix})
    set_target_properties(swarmface_program${suffix} PROPERTIES OUTPUT_NAME swarmface${suffix})
    swarm_strict(swarmface_program${suffix})
endfunction()
