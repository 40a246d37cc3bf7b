# ESP-IDF names a component after its folder. Through this one it is "swarmface", whatever the checkout is called.
include("${CMAKE_CURRENT_LIST_DIR}/../../../../cmake/esp_idf.cmake")
