inarow_tests(practice THREADED
    SOURCES practice_test.cpp
    USES inarow::practice inarow::model_support)
