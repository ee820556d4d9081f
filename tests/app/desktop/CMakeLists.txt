inarow_tests(desktop WINDOW
    SOURCES
        computer_test.cpp
        launch_test.cpp
    USES inarow::desktop inarow::window_support)
