inarow_tests(analysis THREADED
    SOURCES
        coach_test.cpp live_analysis_test.cpp
        drill_test.cpp
        puzzle_test.cpp
        review_runner_test.cpp
        second_look_test.cpp
        transpositions_test.cpp
        variations_test.cpp
    USES inarow::analysis inarow::formats inarow::model_support)

inarow_tests(analysts THREADED
    SOURCES engine_analysis_test.cpp
    USES inarow::analysis inarow::formats inarow::model_support)
target_compile_definitions(test_analysts PRIVATE INAROW_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
add_dependencies(test_analysts mock_engine)
