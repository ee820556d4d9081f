inarow_tests(ratings WINDOW
    SOURCES family_test.cpp
    USES inarow::desktop inarow::window_support)
