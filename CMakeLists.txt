cmake_minimum_required(VERSION 3.25)
project(inarow VERSION 0.1.0 DESCRIPTION "Every K-in-a-row game" LANGUAGES CXX)

option(INAROW_PROGRAMS "Build the programs, which need Qt, as well as the library"
       ${PROJECT_IS_TOP_LEVEL})
option(INAROW_INSTALL "Make install rules" ${PROJECT_IS_TOP_LEVEL})
option(INAROW_TESTS "Build the tests, with the programs" ON)
option(INAROW_BENCHMARKS "Build the benchmarks" OFF)
option(INAROW_FUZZERS "Build the libFuzzer targets; use the fuzz preset" OFF)
option(INAROW_STRICT "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt outside the system's folders.

include(GNUInstallDirs)
include(cmake/Targets.cmake)

add_subdirectory(engine/rules)
add_subdirectory(engine/record)
if(INAROW_INSTALL)
    include(cmake/InstallLibrary.cmake)
endif()
if(NOT INAROW_PROGRAMS)
    return()
endif()

find_package(Threads REQUIRED)
add_subdirectory(engine)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network PrintSupport Sql Svg WebSockets Widgets)
add_subdirectory(app)
add_subdirectory(ui)
add_custom_target(programs DEPENDS inarow inarow-cli pbrain-inarow)

if(INAROW_INSTALL)
    include(cmake/InstallPrograms.cmake)
endif()
if(INAROW_INSTALL AND PROJECT_IS_TOP_LEVEL)
    include(cmake/Package.cmake)
endif()

if(INAROW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(INAROW_BENCHMARKS)
    add_subdirectory(tests/benchmarks)
endif()
