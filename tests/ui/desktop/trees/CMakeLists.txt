inarow_tests(trees WINDOW
    SOURCES trees_test.cpp
    USES inarow::desktop inarow::window_support)
