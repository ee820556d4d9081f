inarow_tests(explorer WINDOW
    SOURCES exploring_test.cpp
    USES inarow::desktop inarow::window_support)
