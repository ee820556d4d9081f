inarow_tests(analysis THREADED
    SOURCES
        coach_test.cpp live_analysis_test.cpp
        drill_test.cpp
        puzzle_test.cpp
        review_runner_test.cpp
        transpositions_test.cpp
        variations_test.cpp
    USES inarow::analysis inarow::formats inarow::model_support)
