# The adapters' logic. CI has no ESPHome, xiaozhi or LVGL, so the classes that only join it to those are not built here.
set(integrations "${PROJECT_SOURCE_DIR}/integrations")
file(GLOB sources CONFIGURE_DEPENDS "${integrations}/common/*.c" "${integrations}/xiaozhi/*.c")
add_library(hosts_logic STATIC ${sources})
target_include_directories(hosts_logic PUBLIC "${integrations}/common" "${integrations}/xiaozhi")
target_link_libraries(hosts_logic PUBLIC swarmface_checked)
swarm_strict(hosts_logic)

foreach(subject assistant pacer playback xiaozhi)
    swarm_test(${subject} SOURCES test_${subject}.c LIBRARIES hosts_logic core_support_checked)
endforeach()
target_link_options(hosts_pacer PRIVATE -Wl,--wrap=swarm_step_slice)

# The widget is reached through the files that release 1.0 told users to copy.
swarm_test(widget SOURCES test_widget.c ../../examples/lvgl/swarm_widget.c LIBRARIES core_support_checked)
target_include_directories(hosts_widget PRIVATE stand_in)
target_compile_options(hosts_widget PRIVATE -Wconversion -Werror)

add_executable(hosts_ask ask.c)
target_link_libraries(hosts_ask PRIVATE swarmface)
swarm_pytest(esphome test_esphome.py)
