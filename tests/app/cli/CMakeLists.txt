inarow_tests(cli
    SOURCES
        best_and_solve_test.cpp
        call.cpp
        convert_test.cpp
        count_test.cpp
        database_test.cpp
        program_test.cpp
        progress_test.cpp
        puzzles_test.cpp
        review_test.cpp
        serve_test.cpp
        show_test.cpp
    USES inarow::cli inarow::net_support)
target_compile_definitions(test_cli PRIVATE INAROW_CLI="$<TARGET_FILE:inarow-cli>"
                                            INAROW_OPTIMISED=$<CONFIG:Release,RelWithDebInfo>)
add_dependencies(test_cli inarow-cli)

inarow_tests(cli_match THREADED
    SOURCES call.cpp engine_option_test.cpp match_test.cpp
    USES inarow::cli)
target_compile_definitions(test_cli_match PRIVATE INAROW_PBRAIN="$<TARGET_FILE:pbrain-inarow>"
                                                  INAROW_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
add_dependencies(test_cli_match pbrain-inarow mock_engine)
