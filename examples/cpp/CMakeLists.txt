cmake_minimum_required(VERSION 3.16)
project(examples CXX)

find_package(catan 0.2 REQUIRED)

add_executable(client client.cpp)
target_link_libraries(client PRIVATE catan::cpp_static)
