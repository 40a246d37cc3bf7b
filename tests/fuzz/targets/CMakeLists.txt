cmake_minimum_required(VERSION 3.16)
project(swarmface_fuzz C)

get_filename_component(root ../../.. ABSOLUTE)
set(demo "${root}/examples/esp-idf/demo/main")
set(sanitisers -fsanitize=address,undefined -fno-sanitize-recover=all)

# Made before the fuzzer's options are set, since it has a main of its own.
file(GLOB faces CONFIGURE_DEPENDS "${root}/src/swarmface/faces/*.c")
add_executable(write_face write_face.c ${faces})
target_include_directories(write_face PRIVATE "${root}/src")
# Only the bytes are wanted, not the code that a character brings with it.
target_compile_options(write_face PRIVATE -fdata-sections)
target_link_options(write_face PRIVATE -Wl,--gc-sections)

add_compile_options(-O2 -g -Wall -Wextra -Werror -fsanitize=fuzzer-no-link ${sanitisers})
add_link_options(-fsanitize=fuzzer ${sanitisers})
add_compile_definitions(SWARM_ASSERTS)
include_directories("${root}" "${root}/src" "${demo}")

# Tracing the checksum, or the comparisons in per-pixel loops, teaches the fuzzer nothing, and is slow.
file(GLOB_RECURSE parsers CONFIGURE_DEPENDS
    "${root}/src/swarmface/face/*_view.c" "${root}/src/swarmface/character/records.c"
    "${root}/src/swarmface/api/*.c" "${root}/src/swarmface/base/words.c"
    "${root}/src/swarmface/actor/emoji.c" "${root}/src/swarmface/text/markup.c" "${root}/src/swarmface/text/text_verbs.c"
    "${root}/bake/rig_file.c" "${root}/bake/head.c")
file(GLOB_RECURSE rest CONFIGURE_DEPENDS "${root}/src/swarmface/*.c" "${root}/bake/*.c")
list(REMOVE_ITEM rest ${parsers})
set_source_files_properties(${rest} PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
set_source_files_properties("${root}/src/swarmface/face/face_format.c" "${root}/tests/port/fake_flash.c" upload.c
    PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
add_library(tested STATIC ${parsers} ${rest} fuzz.c)

foreach(target face command reply rig portrait upload)
    add_executable(${target} ${target}.c)
    target_link_libraries(${target} PRIVATE tested m)
endforeach()
target_sources(upload PRIVATE
    "${demo}/upload.c" "${demo}/face_store.c" "${demo}/arguments.c" "${root}/tests/port/fake_flash.c")

find_package(PkgConfig REQUIRED)
pkg_check_modules(CUES REQUIRED IMPORTED_TARGET glib-2.0 jansson)
add_executable(cues cues.c "${root}/cli/sound/cue_file.c" "${root}/cli/input.c")
target_link_libraries(cues PRIVATE tested m PkgConfig::CUES)
