# The repository as an ESP-IDF component. The component takes the name of the folder that holds it.

get_filename_component(source_dir "${CMAKE_CURRENT_LIST_DIR}/../src" ABSOLUTE)

# The SDK first runs this as a script to learn the requirements, where a glob may not be CONFIGURE_DEPENDS.
file(GLOB_RECURSE sources "${source_dir}/*.c")

if("${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}" VERSION_LESS "5.3")
    set(drivers driver)
elseif("${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}" VERSION_LESS "6.0")
    set(drivers driver esp_driver_gpio esp_driver_i2c esp_driver_ledc esp_driver_spi)
else()
    set(drivers esp_driver_gpio esp_driver_i2c esp_driver_ledc esp_driver_spi)
endif()

idf_component_register(SRCS ${sources} INCLUDE_DIRS "${source_dir}" PRIV_REQUIRES esp_lcd esp_timer ${drivers})

# A new project builds for debugging, which would cost frame rate. The hot loops ask for speed themselves.
target_compile_options(${COMPONENT_LIB} PRIVATE -Os)

# The core includes nothing of the SDK, so it cannot see sdkconfig.h.
if(CONFIG_SWARMFACE_IRAM)
    target_compile_definitions(${COMPONENT_LIB} PRIVATE SWARM_IRAM)
endif()
