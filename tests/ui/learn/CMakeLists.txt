inarow_tests(learn WINDOW
    SOURCES learning_test.cpp
    USES inarow::desktop inarow::window_support)
