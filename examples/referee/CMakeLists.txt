# A project of its own, which can be copied anywhere.
cmake_minimum_required(VERSION 3.25)
project(referee LANGUAGES CXX)

set(INAROW_URL "" CACHE STRING "A git URL to fetch In a Row from, if it is not installed")
set(INAROW_TAG main CACHE STRING "The commit, tag or branch to fetch")

if(INAROW_URL)
    include(FetchContent)
    FetchContent_Declare(inarow GIT_REPOSITORY ${INAROW_URL} GIT_TAG ${INAROW_TAG})
    FetchContent_MakeAvailable(inarow)
else()
    find_package(inarow 0.1 REQUIRED)
endif()

add_executable(referee referee.cpp)
target_link_libraries(referee PRIVATE inarow::record)
