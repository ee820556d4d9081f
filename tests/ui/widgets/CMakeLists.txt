if(QT_PLATFORM_HEADERS)
    set(reader_test screen_reader_test.cpp)
    set(reader_needs Qt6::GuiPrivate)
else()
    message(STATUS "Qt's private headers were not found, so widgets.screen_reader is left out")
endif()

inarow_tests(widgets WINDOW
    SOURCES
        new_game_dialog_test.cpp
        playing_test.cpp
        replay_test.cpp
        rules_in_play_test.cpp
        ${reader_test}
        studying_test.cpp
        theme_test.cpp
        winning_test.cpp
    USES inarow::window_support ${reader_needs})
