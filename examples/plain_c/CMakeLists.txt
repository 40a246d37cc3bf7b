# From the top of the checkout:  cmake -S examples/plain_c -B build/plain_c && cmake --build build/plain_c
cmake_minimum_required(VERSION 3.16)
project(face C)

# With the library installed, find_package(swarmface REQUIRED) does the same.
add_subdirectory(../.. swarmface)

add_executable(face main.c)
target_link_libraries(face PRIVATE swarmface::swarmface)
