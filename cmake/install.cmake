# The program, the library, its headers, a pkg-config file and a CMake package; and a .deb of the same, by cpack.
# Every installed file finds the others by relative path, so the prefix can be chosen as late as the install.

set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Libraries, under the prefix")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS swarmface EXPORT swarmface INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES src/swarmface.h src/swarmface_text.h src/swarmface_lvgl.h TYPE INCLUDE)
install(DIRECTORY src/swarmface_lvgl TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(SWARMFACE_PROGRAM)
    install(TARGETS swarmface_program)
    install(DIRECTORY examples/scripts DESTINATION "${CMAKE_INSTALL_DATADIR}/swarmface")
    install(DIRECTORY "${PROJECT_BINARY_DIR}/finder" DESTINATION "${CMAKE_INSTALL_DATADIR}/swarmface" OPTIONAL)
    install(FILES cli/serve/swarmface.service DESTINATION lib/systemd/user)
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/swarmface")
install(EXPORT swarmface NAMESPACE swarmface:: FILE swarmface-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(swarmface-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/swarmface-config-version.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH header_folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/swarmface.pc.in swarmface.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/swarmface.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Swarmface contributors")
set(CPACK_PACKAGE_DESCRIPTION "The swarmface program with its service, and the C library with its headers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, nodejs, flite | espeak-ng, fonts-dejavu-core")
include(CPack)
