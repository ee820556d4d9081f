# Standing in for a screen reader takes Qt's private headers, which are often packaged apart.
set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6GuiPrivate QUIET)
if(TARGET Qt6::GuiPrivate)
    find_path(QT_PLATFORM_HEADERS qpa/qplatformaccessibility.h NO_DEFAULT_PATH
              PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} ${Qt6Gui_INCLUDE_DIRS}
              PATH_SUFFIXES ${Qt6_VERSION}/QtGui)
endif()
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
