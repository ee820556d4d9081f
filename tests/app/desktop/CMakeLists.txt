inarow_tests(desktop WINDOW
    SOURCES
        computer_test.cpp
        languages_test.cpp
        launch_test.cpp
        monkey.cpp
        monkey_test.cpp
        proofreading.cpp
        random_files.cpp
        watchdog.cpp
    USES inarow::desktop inarow::process inarow::window_support)
