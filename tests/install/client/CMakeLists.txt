# A user's project. With SWARMFACE_URL it fetches the source; without, it finds an installed package.
cmake_minimum_required(VERSION 3.16)
project(client C)

if(SWARMFACE_URL)
    include(FetchContent)
    FetchContent_Declare(swarmface GIT_REPOSITORY "${SWARMFACE_URL}" GIT_TAG main)
    FetchContent_MakeAvailable(swarmface)
else()
    find_package(swarmface 1.0 REQUIRED)
endif()

add_executable(client client.c)
target_link_libraries(client PRIVATE swarmface::swarmface)
