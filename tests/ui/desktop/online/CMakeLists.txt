inarow_tests(online WINDOW
    SOURCES online_test.cpp
    USES inarow::desktop inarow::net_support inarow::window_support)
