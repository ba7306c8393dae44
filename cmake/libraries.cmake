# Defines catan::catan, catan::static, catan::cpp and catan::cpp_static.

set(lists "${PROJECT_BINARY_DIR}/lists")
set(archive
  "${PROJECT_BINARY_DIR}/archive$<CONFIG>/${CMAKE_STATIC_LIBRARY_PREFIX}engine${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(profile "${CATAN_CARGO_PROFILE}")
if(NOT profile)
  set(profile "$<IF:$<CONFIG:Debug>,dev,release>")
endif()

add_custom_target(catan_cargo
  COMMAND "${CMAKE_COMMAND}" "-DCARGO=${CATAN_CARGO}" "-DRUSTC=${CATAN_RUSTC}"
    "-DHOST=${rust_host}" "-DTRIPLE=${rust_target}" "-DPROFILE=${profile}"
    "-DOLDEST_APPLE_SYSTEM=${CMAKE_OSX_DEPLOYMENT_TARGET}"
    "-DTARGET_DIR=${CATAN_CARGO_TARGET_DIR}" "-DARCHIVE=${archive}" "-DLISTS=${lists}"
    -P "${CMAKE_CURRENT_LIST_DIR}/cargo.cmake"
  BYPRODUCTS "${archive}" "${lists}/functions.c" "${lists}/exports.def"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Compiling the Catan engine with cargo"
  USES_TERMINAL VERBATIM)

add_library(catan_shared SHARED "${lists}/functions.c")
add_library(catan_static STATIC "${lists}/functions.c")
foreach(library catan_shared catan_static)
  add_dependencies(${library} catan_cargo)
  target_include_directories(${library} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  set_target_properties(${library} PROPERTIES OUTPUT_NAME catan UNITY_BUILD OFF)
  if(NOT CATAN_INSTALL)
    set_target_properties(${library} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# The shared library exports the header's functions and nothing else.
target_link_libraries(catan_shared PRIVATE "${archive}" ${system_libraries})
if(WIN32)
  target_sources(catan_shared PRIVATE "${lists}/exports.def")
  set_target_properties(catan_shared PROPERTIES PREFIX "" WINDOWS_EXPORT_ALL_SYMBOLS OFF)
elseif(APPLE)
  target_link_options(catan_shared PRIVATE
    "LINKER:-exported_symbols_list,${lists}/exports.txt" LINKER:-dead_strip)
else()
  target_link_options(catan_shared PRIVATE
    "LINKER:--version-script=${lists}/exports.map" LINKER:--gc-sections)
endif()
if(WIN32 AND NOT MINGW)
  # Cargo's name for it. catan.lib is the static library.
  set_target_properties(catan_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
else()
  # Rust's own library comes with megabytes of debugging information.
  target_link_options(catan_shared PRIVATE "$<$<NOT:$<CONFIG:Debug,RelWithDebInfo>>:LINKER:-S>")
endif()
# An Android or iOS app carries its libraries as plain files, with no links.
if(NOT ANDROID AND NOT IOS)
  set_target_properties(catan_shared PROPERTIES SOVERSION ${abi})
endif()

# CMake cannot build a static library from an archive, nor export an imported one. So it builds one
# that holds no engine, and the archive then takes its place.
set(place "${CMAKE_COMMAND}" -E copy)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_HOST_UNIX)
  set(binutils ld objcopy ar)
  if(CMAKE_CROSSCOMPILING)
    set(binutils "${CMAKE_LINKER}" "${CMAKE_OBJCOPY}" "${CMAKE_AR}")
  endif()
  list(GET binutils 0 linker)
  execute_process(COMMAND "${linker}" --version OUTPUT_VARIABLE said ERROR_QUIET)
  if(said MATCHES "^GNU ld")
    set(place sh "${PROJECT_SOURCE_DIR}/catan-ffi/package/hide-runtime.sh" ${binutils})
  endif()
endif()
add_custom_command(TARGET catan_static POST_BUILD
  COMMAND ${place} "${archive}" "$<TARGET_FILE:catan_static>" VERBATIM)
target_link_libraries(catan_static INTERFACE ${system_libraries})

add_library(catan_cpp INTERFACE)
add_library(catan_cpp_static INTERFACE)
target_link_libraries(catan_cpp INTERFACE catan_shared)
target_link_libraries(catan_cpp_static INTERFACE catan_static)
target_compile_features(catan_cpp INTERFACE cxx_std_17)
target_compile_features(catan_cpp_static INTERFACE cxx_std_17)

set_target_properties(catan_shared PROPERTIES EXPORT_NAME catan)
add_library(catan::catan ALIAS catan_shared)
foreach(name static cpp cpp_static)
  set_target_properties(catan_${name} PROPERTIES EXPORT_NAME ${name})
  add_library(catan::${name} ALIAS catan_${name})
endforeach()
