cmake_minimum_required(VERSION 3.16)
project(play C)

find_package(catan 0.2 REQUIRED)

add_executable(play play.c)
target_link_libraries(play PRIVATE catan::catan)
