inarow_tests(desktop WINDOW
    SOURCES
        computer_test.cpp
        languages_test.cpp
        launch_test.cpp
        proofreading.cpp
    USES inarow::desktop inarow::window_support)
