inarow_tests(analysis THREADED
    SOURCES
        live_analysis_test.cpp
        puzzle_test.cpp
        review_runner_test.cpp
        variations_test.cpp
    USES inarow::analysis inarow::formats inarow::match_support)
