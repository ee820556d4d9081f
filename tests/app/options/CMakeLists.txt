inarow_tests(options
    SOURCES game_options_test.cpp
    USES inarow::options)
