# A user's project, with a program for each target. ROUTE says how it gets them.
cmake_minimum_required(VERSION 3.16...3.25)
set(LANGUAGES C CXX CACHE STRING "")
project(user ${LANGUAGES})

get_filename_component(checkout ../../../.. ABSOLUTE)
if(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(catan SOURCE_DIR "${checkout}")
  FetchContent_MakeAvailable(catan)
elseif(ROUTE STREQUAL "git")
  include(FetchContent)
  FetchContent_Declare(catan GIT_REPOSITORY "file://${checkout}" GIT_TAG "${COMMIT}")
  FetchContent_MakeAvailable(catan)
elseif(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory("${checkout}" catan)
else()
  # A project that asks for the first release is served by every later one.
  find_package(catan 0.1 REQUIRED)
  find_package(catan REQUIRED) # As a second dependency would.
endif()

foreach(library catan static)
  add_executable(with_${library} "${checkout}/examples/c/play.c")
  target_link_libraries(with_${library} PRIVATE catan::${library})
endforeach()

if("CXX" IN_LIST LANGUAGES)
  set(CMAKE_CXX_STANDARD 14) # The targets must raise it.
  foreach(library cpp cpp_static)
    add_executable(with_${library} main.cpp)
    target_link_libraries(with_${library} PRIVATE catan::${library})
  endforeach()
endif()
