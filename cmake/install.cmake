# Installs the libraries, the headers, the CMake package and the pkg-config file.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/catan")
# Not the binary folder itself, where `find_package` could come upon them.
set(written "${PROJECT_BINARY_DIR}/package")

install(TARGETS catan_shared catan_static catan_cpp catan_cpp_static EXPORT catan-targets
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES include/catan.h include/catan.hpp TYPE INCLUDE)
install(EXPORT catan-targets NAMESPACE catan:: DESTINATION "${package}")

configure_package_config_file(cmake/catan-config.cmake.in "${written}/catan-config.cmake"
  INSTALL_DESTINATION "${package}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR NO_SET_AND_CHECK_MACRO)
# The interface only grows, so a release serves whoever asks for it or for an earlier one.
write_basic_package_version_file("${written}/catan-config-version.cmake"
  COMPATIBILITY AnyNewerVersion)
install(FILES "${written}/catan-config.cmake" "${written}/catan-config-version.cmake"
  DESTINATION "${package}")

# pkg-config's paths start from its own file, so that the installed tree can be moved.
set(pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY "${pkgconfig}" OUTPUT_VARIABLE UP)
string(REGEX REPLACE "/$" "" UP "${UP}")
foreach(folder LIBDIR INCLUDEDIR)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_${folder} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}"
    OUTPUT_VARIABLE ${folder})
endforeach()
set(VERSION ${PROJECT_VERSION})
set(LIBRARY catan)
if(WIN32 AND NOT MINGW)
  set(LIBRARY catan.dll)
endif()
list(TRANSFORM system_libraries REPLACE "^[^-].*" "-l\\0" OUTPUT_VARIABLE SYSTEM_LIBRARIES)
list(JOIN SYSTEM_LIBRARIES " " SYSTEM_LIBRARIES)
configure_file(catan-ffi/package/catan.pc.in "${written}/catan.pc" @ONLY)
install(FILES "${written}/catan.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
