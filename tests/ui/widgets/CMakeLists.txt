inarow_tests(widgets WINDOW
    SOURCES
        new_game_dialog_test.cpp
        playing_test.cpp
        replay_test.cpp
        rules_in_play_test.cpp
        screen_reader_test.cpp
        theme_test.cpp
    USES inarow::window_support)
