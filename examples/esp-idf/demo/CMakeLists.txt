cmake_minimum_required(VERSION 3.16)
set(SDKCONFIG_DEFAULTS sdkconfig.defaults ${SDKCONFIG_DEFAULTS})
include(../example.cmake)
project(swarmface_demo)
