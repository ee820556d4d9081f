inarow_layer(cli
    SOURCES
        analyse.cpp
        bench.cpp
        best.cpp
        command.cpp
        convert.cpp
        count.cpp
        engine_option.cpp
        explore.cpp
        game_argument.cpp
        import.cpp
        match.cpp
        match_game.cpp
        match_score.cpp
        merge.cpp
        notation.cpp
        output_file.cpp
        perft.cpp
        program.cpp
        progress.cpp
        puzzles.cpp
        review.cpp
        review_report.cpp
        search_options.cpp
        serve.cpp
        show.cpp
        solve.cpp
        tournament.cpp
    USES
        inarow::ai
        inarow::analysis
        inarow::database
        inarow::engines
        inarow::formats
        inarow::server
        inarow::options
        inarow::platform
        inarow::puzzles
        inarow::review)
target_compile_definitions(inarow_cli PRIVATE INAROW_VERSION="${PROJECT_VERSION}")

add_executable(inarow-cli main.cpp)
target_link_libraries(inarow-cli PRIVATE inarow::cli)
inarow_warnings(inarow-cli)
