inarow_layer(desktop
    SOURCES
        desktop.cpp
        files.cpp
        hints.cpp
        language_choice.cpp
        launch.cpp
        online.cpp
        ratings.cpp
        sounds.cpp
    USES
        inarow::explorer
        inarow::files
        inarow::language
        inarow::learn
        inarow::online
        inarow::options inarow::platform
        inarow::players
        inarow::sound
        inarow::study
        inarow::widgets)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBEXECDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR}
           OUTPUT_VARIABLE libexec)
target_compile_definitions(inarow_desktop PRIVATE INAROW_PRIVATE_PROGRAMS="${libexec}/inarow"
                                                  INAROW_SOUNDS=$<TARGET_EXISTS:inarow-speaker>)

add_executable(inarow main.cpp)
if(TARGET inarow-speaker)
    add_dependencies(inarow inarow-speaker)
endif()
target_link_libraries(inarow PRIVATE inarow::desktop)
target_compile_definitions(inarow PRIVATE INAROW_VERSION="${PROJECT_VERSION}")
set_target_properties(inarow PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)
inarow_warnings(inarow)

if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_sources(inarow PRIVATE portal_theme.cpp)
    target_link_libraries(inarow PRIVATE Qt6::DBus)
    target_compile_definitions(inarow PRIVATE INAROW_PORTAL_THEME)
    set_target_properties(inarow PROPERTIES AUTOMOC ON)
endif()
