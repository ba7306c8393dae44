# The C and C++ library. docs/c.md describes its targets and options.
#
# Cargo compiles the engine into an archive, and CMake makes both libraries from that. So a cross
# build links with the caller's toolchain, and cargo needs only Rust's library for the target.
cmake_minimum_required(VERSION 3.22...3.25)

function(_catan_read file prefix out)
  set(file "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(STRINGS "${file}" line REGEX "^${prefix}" LIMIT_COUNT 1)
  string(REGEX MATCH "[0-9][0-9.]*" number "${line}")
  set(${out} "${number}" PARENT_SCOPE)
endfunction()
_catan_read(Cargo.toml "version = " version)
_catan_read(include/catan.h "#define CATAN_ABI_VERSION " abi)

project(catan VERSION ${version} LANGUAGES C
  DESCRIPTION "A rules engine for the board game Catan (unofficial)")

set(CATAN_RUST_TARGET "" CACHE STRING "Rust's target triple. If empty, it follows the C compiler")
set(CATAN_CARGO_PROFILE "" CACHE STRING "Cargo's profile. If empty, dev for Debug and else release")
set(CATAN_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(CATAN_INSTALL "Install the libraries, headers and package files" ${PROJECT_IS_TOP_LEVEL})

include(cmake/rust.cmake)
include(cmake/libraries.cmake)
if(CATAN_INSTALL)
  include(cmake/install.cmake)
endif()
