find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS Multimedia)
if(NOT TARGET Qt6::Multimedia)
    message(STATUS "Qt Multimedia was not found, so the game will have no sounds")
    return()
endif()

add_executable(inarow-speaker main.cpp)
target_link_libraries(inarow-speaker PRIVATE inarow::sound Qt6::Multimedia)
inarow_warnings(inarow-speaker)
