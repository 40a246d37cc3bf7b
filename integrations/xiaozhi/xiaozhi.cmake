# Include this at the end of xiaozhi's main/CMakeLists.txt. It adds the core and the adapter to that component.

get_filename_component(swarm_source_dir "${CMAKE_CURRENT_LIST_DIR}/../../src" ABSOLUTE)
file(GLOB_RECURSE swarm_sources CONFIGURE_DEPENDS "${swarm_source_dir}/swarmface/*.c")

target_sources(${COMPONENT_LIB} PRIVATE
    ${swarm_sources} "${CMAKE_CURRENT_LIST_DIR}/swarm_xiaozhi.c" "${CMAKE_CURRENT_LIST_DIR}/xiaozhi_face.cpp")
target_include_directories(${COMPONENT_LIB} PRIVATE "${swarm_source_dir}" "${CMAKE_CURRENT_LIST_DIR}")
