inarow_tests(study WINDOW
    SOURCES
        analysing_test.cpp
        reviewing_test.cpp
    USES inarow::study inarow::window_support)
