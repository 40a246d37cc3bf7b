# Writes the page that `swarmface serve` answers GET / with, script and all, as a C array in serve_page.h.

set(page_files "${PROJECT_SOURCE_DIR}/cli/serve/page.html" "${PROJECT_SOURCE_DIR}/cli/serve/page.js")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(SWARM_PAGE_FOLDER "${PROJECT_BINARY_DIR}/serve_page")

file(READ "${PROJECT_SOURCE_DIR}/cli/serve/page.js" SCRIPT)
configure_file("${PROJECT_SOURCE_DIR}/cli/serve/page.html" "${SWARM_PAGE_FOLDER}/page.html" @ONLY)
file(READ "${SWARM_PAGE_FOLDER}/page.html" page_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," page_bytes "${page_bytes}")
file(GENERATE OUTPUT "${SWARM_PAGE_FOLDER}/serve_page.h"
     CONTENT "static const unsigned char serve_page[] = {${page_bytes}0};\n")
