cmake_minimum_required(VERSION 3.16)
project(terminal CXX)

find_package(catan 0.1 REQUIRED)

add_executable(terminal terminal.cpp)
target_compile_features(terminal PRIVATE cxx_std_17)
target_link_libraries(terminal PRIVATE catan::static)
