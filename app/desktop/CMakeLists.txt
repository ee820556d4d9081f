inarow_layer(desktop
    SOURCES
        advice.cpp
        desktop.cpp
        keeping.cpp
        launch.cpp
    USES
        inarow::files
        inarow::options
        inarow::players
        inarow::widgets)

add_executable(inarow main.cpp termination.cpp)
target_link_libraries(inarow PRIVATE inarow::desktop)
target_compile_definitions(inarow PRIVATE INAROW_VERSION="${PROJECT_VERSION}")
set_target_properties(inarow PROPERTIES WIN32_EXECUTABLE ON MACOSX_BUNDLE ON)
inarow_warnings(inarow)
