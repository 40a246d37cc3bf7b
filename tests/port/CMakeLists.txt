# The ESP32 port and its demo firmware on the host: all but src/swarmface_esp32/idf/ and the demo's device.c.

set(demo "${PROJECT_SOURCE_DIR}/examples/esp-idf/demo/main")
file(GLOB_RECURSE port_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/swarmface_esp32/*.c")
file(GLOB demo_sources CONFIGURE_DEPENDS "${demo}/*.c")
list(FILTER port_sources EXCLUDE REGEX "/idf/[^/]*$")
list(REMOVE_ITEM demo_sources "${demo}/main.c" "${demo}/device.c" "${demo}/serial_links.c")

# See host/twin.h.
set_source_files_properties(${port_sources} PROPERTIES COMPILE_DEFINITIONS
    "swarm_step=spy_step;swarm_step_begin=spy_step_begin;swarm_draw_changes=spy_draw_changes;swarm_touch_pixel=spy_touch_pixel")

swarm_add_core(_raced)
target_compile_options(swarmface_raced PUBLIC -fsanitize=thread)
target_link_options(swarmface_raced PUBLIC -fsanitize=thread)

foreach(kind checked raced)
    add_library(port_${kind} STATIC ${port_sources} ${demo_sources} fake_flash.c
        host/host_device.c host/host_os.c host/sim_board.c host/sim_card.c host/sim_lcd.c host/sim_models.c
        host/sim_panel.c host/sim_touch.c host/sim_wire.c host/twin.c)
    target_include_directories(port_${kind} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(port_${kind} PUBLIC swarmface_${kind} Threads::Threads)
    swarm_strict(port_${kind})
endforeach()
set_source_files_properties(host/sim_models.c PROPERTIES COMPILE_OPTIONS -Wno-missing-field-initializers)

foreach(name boards demo lcd memory pipeline touch upload)
    swarm_test(${name} SOURCES test_${name}.c LIBRARIES port_checked)
endforeach()
swarm_test(races SOURCES test_pipeline.c LIBRARIES port_raced)

swarm_test(serial SOURCES test_serial.c "${demo}/serial_links.c")
target_include_directories(port_serial PRIVATE sdk)

# A failed test would leave its tasks running into the next.
set_property(TEST port.boards port.demo port.lcd port.memory port.pipeline port.races port.touch
    APPEND PROPERTY ENVIRONMENT CMOCKA_TEST_ABORT=1)

add_executable(port_firmware host/host_firmware.c)
target_link_libraries(port_firmware PRIVATE port_checked)
add_executable(port_ram_table host/ram_table.c)
target_link_libraries(port_ram_table PRIVATE port_checked)

swarm_pytest(example_pins test_example_pins.py)
swarm_pytest(packaging test_packaging.py)
swarm_pytest(ram_table_page test_ram_table.py)
swarm_pytest(send test_send.py)
