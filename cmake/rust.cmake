# Finds Rust. Sets `rust_host` and `rust_target`, which are triples, and `system_libraries`.

# An IDE's PATH often lacks rustup's folder.
set(rustup_folders "$ENV{CARGO_HOME}" "$ENV{HOME}/.cargo" "$ENV{USERPROFILE}/.cargo")
list(FILTER rustup_folders EXCLUDE REGEX "^(/.cargo)?$")
list(TRANSFORM rustup_folders APPEND /bin)
find_program(CATAN_CARGO cargo PATHS ${rustup_folders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT CATAN_CARGO)
  message(FATAL_ERROR "catan is written in Rust, and cargo was not found. "
    "Install Rust, or set CATAN_CARGO to the path of cargo.")
endif()
if(DEFINED ENV{RUSTC})
  set(CATAN_RUSTC "$ENV{RUSTC}" CACHE STRING "Path to a program.")
endif()
cmake_path(GET CATAN_CARGO PARENT_PATH cargo_folder)
find_program(CATAN_RUSTC rustc HINTS "${cargo_folder}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
mark_as_advanced(CATAN_CARGO CATAN_RUSTC)

# Runs rustc where cargo will run, since rustup picks a toolchain by the folder.
function(_catan_ask_rustc out)
  execute_process(COMMAND "${CATAN_RUSTC}" ${ARGN} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    OUTPUT_VARIABLE said ERROR_VARIABLE said RESULT_VARIABLE failed)
  if(failed)
    list(JOIN ARGN " " arguments)
    message(FATAL_ERROR "`${CATAN_RUSTC} ${arguments}` failed (${failed}):\n${said}")
  endif()
  set(${out} "${said}" PARENT_SCOPE)
endfunction()

# The triple of what the C compiler builds for, or nothing if CMake's variables do not settle it.
function(_catan_infer_target out)
  set(cpu "${CMAKE_SYSTEM_PROCESSOR}")
  if(APPLE AND CMAKE_OSX_ARCHITECTURES)
    set(cpu "${CMAKE_OSX_ARCHITECTURES}")
  elseif(WIN32 AND CMAKE_C_COMPILER_ARCHITECTURE_ID)
    set(cpu "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
  endif()
  string(TOLOWER "${cpu}" cpu)
  if(cpu MATCHES "^(arm64|aarch64)$" OR (IOS AND NOT cpu))
    set(cpu aarch64)
  elseif(cpu MATCHES "^(x86_64|amd64|x64|x86|i.86)$" OR (WIN32 AND NOT cpu))
    set(cpu x86_64)
    if(CMAKE_SIZEOF_VOID_P EQUAL 4)
      set(cpu i686)
    endif()
  endif()

  string(TOLOWER "${CMAKE_OSX_SYSROOT}" sdk)
  set(triple "")
  if(ANDROID AND cpu MATCHES "^armv7")
    set(triple armv7-linux-androideabi)
  elseif(NOT WIN32 AND NOT APPLE AND NOT CMAKE_CROSSCOMPILING)
    set(triple ${rust_host})
  elseif(NOT cpu MATCHES "^(aarch64|x86_64|i686)$")
  elseif(ANDROID)
    set(triple ${cpu}-linux-android)
  elseif(IOS AND cpu STREQUAL "aarch64" AND sdk MATCHES "simulator")
    set(triple aarch64-apple-ios-sim)
  elseif(IOS)
    set(triple ${cpu}-apple-ios)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(triple ${cpu}-apple-darwin)
  elseif(MINGW)
    set(triple ${cpu}-pc-windows-gnu)
  elseif(WIN32)
    set(triple ${cpu}-pc-windows-msvc)
  endif()
  set(${out} "${triple}" PARENT_SCOPE)
endfunction()

_catan_ask_rustc(said -vV)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" rust_host "${said}")

if(APPLE AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(FATAL_ERROR "catan builds for one architecture at a time, and CMAKE_OSX_ARCHITECTURES "
    "is ${CMAKE_OSX_ARCHITECTURES}. Build each alone, and join the libraries with lipo.")
endif()
set(rust_target "${CATAN_RUST_TARGET}")
if(NOT rust_target)
  _catan_infer_target(rust_target)
endif()
if(NOT rust_target)
  message(FATAL_ERROR "Set CATAN_RUST_TARGET to Rust's triple for ${CMAKE_SYSTEM_NAME} "
    "${CMAKE_SYSTEM_PROCESSOR}. `rustc --print target-list` has them all.")
endif()

_catan_ask_rustc(said --print cfg --target ${rust_target})
math(EXPR bits "${CMAKE_SIZEOF_VOID_P} * 8")
if(NOT said MATCHES "target_pointer_width=\"${bits}\"")
  message(FATAL_ERROR "The C compiler builds for ${bits} bits, and Rust's target ${rust_target} "
    "does not. Set CATAN_RUST_TARGET to a triple that does.")
endif()

# The engine links only what Rust's own library does, so an empty crate gives the list. If that
# library is missing, rustc says here how to add it.
set(empty "${PROJECT_BINARY_DIR}/empty")
file(WRITE "${empty}.rs" "")
_catan_ask_rustc(said "${empty}.rs" -o "${empty}.a" --target ${rust_target}
  --crate-type staticlib --print native-static-libs --color never)
file(REMOVE "${empty}.rs" "${empty}.a")
string(REGEX REPLACE ".*native-static-libs: ([^\r\n]*).*" "\\1" said "${said}")
string(REGEX MATCHALL "(-framework )?[^ ]+" system_libraries "${said}")
list(TRANSFORM system_libraries REPLACE "^-l|\\.lib$" "")
list(REMOVE_DUPLICATES system_libraries)
# The C compiler adds its own runtime, and knows whether that is to be static, shared or for debugging.
list(FILTER system_libraries EXCLUDE REGEX "^(c|System|gcc.*|unwind|msvcrt|/defaultlib:.*)$")

message(STATUS "catan: Rust target ${rust_target}")
