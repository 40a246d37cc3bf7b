cmake_minimum_required(VERSION 3.16)
include(../example.cmake)
project(swarmface_amoled)
