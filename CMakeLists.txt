cmake_minimum_required(VERSION 3.25)
project(unwed VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A research framework for Sudoku of any order")

option(UNWED_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(UNWED_BENCHMARKS "Build unwed_kernels, which needs Google Benchmark" OFF)
option(UNWED_WERROR "Treat compiler warnings as errors" OFF)
option(UNWED_FUZZ "Link the fuzzers, which needs clang" OFF)
set(UNWED_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)

# Each layer uses only those above it in this list.
add_subdirectory(core)
add_subdirectory(encoders)
add_subdirectory(solvers)
add_subdirectory(analysis)
add_subdirectory(generators)
add_subdirectory(experiments)
add_subdirectory(cli)

if(UNWED_BENCHMARKS)
  add_subdirectory(experiments/benchmarks)
endif()
if(UNWED_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(UNWED_TESTS OR UNWED_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
