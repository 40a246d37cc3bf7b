cmake_minimum_required(VERSION 3.16)

if(ESP_PLATFORM)
    include("${CMAKE_CURRENT_LIST_DIR}/cmake/esp_idf.cmake")
    return()
endif()

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/src/swarmface.h" version_line REGEX "define SWARM_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(swarmface VERSION ${version} DESCRIPTION "A living face made of particles" LANGUAGES C)

# Inside another project only the library is built, and it needs nothing but a C compiler.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SWARMFACE_PROGRAM "Build the swarmface program (needs the packages in scripts/packages/run.txt)" ${top_level})
option(SWARMFACE_TESTS "Build the tests (needs cmocka), with warnings as errors" OFF)

if(top_level)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
    endif()
endif()

include(cmake/targets.cmake)
swarm_add_core("")

if(SWARMFACE_PROGRAM OR SWARMFACE_TESTS)
    find_package(PkgConfig REQUIRED)
    find_package(Threads REQUIRED)
    pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
    pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips>=8.12 gio-2.0)
    pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET libavformat>=59.27 libavcodec libavutil libswresample)
    pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
    pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo pangofc fontconfig)
    pkg_check_modules(SERVE REQUIRED IMPORTED_TARGET libmicrohttpd>=0.9.75 libmosquitto>=2 libpulse-mainloop-glib)
    find_library(WSLAY wslay REQUIRED) # Debian gives it no pkg-config file
    include(cmake/serve_page.cmake)
    swarm_add_program("")
endif()

if(top_level)
    include(cmake/install.cmake)
endif()

if(SWARMFACE_TESTS)
    enable_testing()
    include(cmake/testing.cmake)
endif()

if(SWARMFACE_PROGRAM AND EXISTS "${PROJECT_SOURCE_DIR}/tools/faces/CMakeLists.txt")
    add_subdirectory(tools/faces faces)
endif()

if(SWARMFACE_TESTS)
    file(GLOB parts CONFIGURE_DEPENDS tests/*/CMakeLists.txt tools/CMakeLists.txt)
    foreach(part IN LISTS parts)
        get_filename_component(folder "${part}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endif()
