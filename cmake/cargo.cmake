# The script that each build runs. It has cargo bring the archive up to date, copies it to ARCHIVE,
# and writes the lists of functions into LISTS. A file that is the same keeps its date.
cmake_minimum_required(VERSION 3.22...3.25)

set(command "${CARGO}" rustc --locked --package catan-ffi --lib --crate-type staticlib
  --profile "${PROFILE}" --target-dir "${TARGET_DIR}" --message-format json-render-diagnostics)
if(NOT TRIPLE STREQUAL HOST)
  list(APPEND command --target "${TRIPLE}")
endif()
set(ENV{RUSTC} "${RUSTC}")
# Make has closed the job server that this names, and cargo would warn of it.
unset(ENV{MAKEFLAGS})
unset(ENV{MFLAGS})
if(OLDEST_APPLE_SYSTEM AND TRIPLE MATCHES "-darwin")
  set(ENV{MACOSX_DEPLOYMENT_TARGET} "${OLDEST_APPLE_SYSTEM}")
elseif(OLDEST_APPLE_SYSTEM AND TRIPLE MATCHES "-ios")
  set(ENV{IPHONEOS_DEPLOYMENT_TARGET} "${OLDEST_APPLE_SYSTEM}")
endif()
execute_process(COMMAND ${command} OUTPUT_VARIABLE messages COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCH "[^\n]*\"crate_types\":\\[\"staticlib\"[^\n]*" artifact "${messages}")
string(JSON built GET "${artifact}" filenames 0)

file(STRINGS include/catan.h functions REGEX "^[a-z].*catan_[a-z0-9_]+\\(")
list(JOIN functions " " functions)
string(REGEX MATCHALL "catan_[a-z0-9_]+\\(" functions "${functions}")
list(TRANSFORM functions REPLACE "\\(" "")

function(write_list file head line tail)
  list(TRANSFORM functions REPLACE ".+" "${line}\n" OUTPUT_VARIABLE lines)
  list(JOIN lines "" lines)
  file(CONFIGURE OUTPUT "${LISTS}/${file}" CONTENT "${head}${lines}${tail}")
endfunction()

# A linker takes from an archive only what something refers to.
write_list(functions.c
  "#include <catan.h>\ntypedef void (*any)(void);\nextern const any kept[];\nconst any kept[] = {\n"
  "(any)\\0," "};\n")
write_list(exports.def "EXPORTS\n" "\\0" "")
write_list(exports.txt "" "_\\0" "")
file(CONFIGURE OUTPUT "${LISTS}/exports.map" CONTENT "{ global: catan_*; local: *; };\n")

execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files "${built}" "${ARCHIVE}"
  RESULT_VARIABLE differs)
if(differs)
  configure_file("${built}" "${ARCHIVE}" COPYONLY)
  # A static library is made again only when a source has changed.
  file(TOUCH "${LISTS}/functions.c")
endif()
