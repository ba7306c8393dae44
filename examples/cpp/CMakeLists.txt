cmake_minimum_required(VERSION 3.16)
project(examples CXX)

find_package(catan 0.1 REQUIRED)

foreach(example terminal)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE catan::cpp_static)
endforeach()
