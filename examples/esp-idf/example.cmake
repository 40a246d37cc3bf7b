# What the examples share. In a project of your own, just put the repository in components/swarmface.

# A second download unpacks as "swarmface-main (1)". ESP-IDF gives that to the shell unquoted, at the end of the build.
# A build folder elsewhere gets past this, so it is allowed. It is not advised, since menuconfig fails in the same way.
if(NOT CMAKE_HOST_WIN32 AND CMAKE_BINARY_DIR MATCHES "([^/]*[()][^/]*)")
    message(FATAL_ERROR
        "ESP-IDF cannot build in a path with parentheses.\n"
        "  1. Delete the folder \"${CMAKE_BINARY_DIR}\".\n"
        "  2. Give the folder \"${CMAKE_MATCH_1}\" a name without them.\n"
        "  3. Run idf.py again.\n")
endif()

list(APPEND EXTRA_COMPONENT_DIRS "${CMAKE_CURRENT_LIST_DIR}/components/swarmface")
set(SDKCONFIG_DEFAULTS "${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults" ${SDKCONFIG_DEFAULTS})

include($ENV{IDF_PATH}/tools/cmake/project.cmake)

# Only what is needed is built, and main may use all of it.
list(APPEND COMPONENTS main swarmface esptool_py esp_partition nvs_flash)
if("${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}" VERSION_GREATER_EQUAL "5.3")
    list(APPEND COMPONENTS esp_driver_i2s esp_driver_uart esp_driver_usb_serial_jtag)
endif()
