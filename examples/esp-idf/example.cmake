# What the examples share. In a project of your own, just put the repository in components/swarmface.

get_filename_component(SWARMFACE_DIR "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
get_filename_component(SWARMFACE_COMPONENT "${SWARMFACE_DIR}" NAME)
set(EXTRA_COMPONENT_DIRS "${SWARMFACE_DIR}")

set(SDKCONFIG_DEFAULTS "${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults" ${SDKCONFIG_DEFAULTS})

include($ENV{IDF_PATH}/tools/cmake/project.cmake)

# Only what is needed is built, and main may use all of it.
set(COMPONENTS main ${SWARMFACE_COMPONENT} esptool_py esp_partition nvs_flash)
if("${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}" VERSION_GREATER_EQUAL "5.3")
    list(APPEND COMPONENTS esp_driver_i2s esp_driver_uart esp_driver_usb_serial_jtag)
endif()
