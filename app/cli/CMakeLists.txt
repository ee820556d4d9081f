inarow_layer(cli
    SOURCES
        census.cpp
        command.cpp
        convert.cpp
        count.cpp
        game_argument.cpp
        program.cpp
        show.cpp
    USES inarow::formats inarow::options)
target_compile_definitions(inarow_cli PRIVATE INAROW_VERSION="${PROJECT_VERSION}")

add_executable(inarow-cli main.cpp)
target_link_libraries(inarow-cli PRIVATE inarow::cli)
inarow_warnings(inarow-cli)
