inarow_tests(review
    SOURCES
        analysis_test.cpp
        exactness_test.cpp
        grades_test.cpp
        reason_test.cpp
        verdicts_test.cpp
    USES inarow::review)
