inarow_tests(desktop WINDOW
    SOURCES
        computer_test.cpp
        controls_test.cpp
        every_screen.cpp
        languages_test.cpp
        large_board_test.cpp
        launch_test.cpp
        monkey.cpp
        monkey_test.cpp
        proofreading.cpp
        random_files.cpp
        sounds_test.cpp
        watchdog.cpp
    USES inarow::desktop inarow::platform inarow::window_support)

if(TARGET inarow-speaker)
    target_compile_definitions(test_desktop PRIVATE INAROW_SPEAKER="$<TARGET_FILE:inarow-speaker>")
    add_dependencies(test_desktop inarow-speaker)
endif()

add_subdirectory(files)
add_subdirectory(online)
add_subdirectory(ratings)
add_subdirectory(trees)
