inarow_tests(ai
    SOURCES
        boards_test.cpp
        computer_test.cpp
        connect6_test.cpp
        forced_wins_test.cpp
        gravity_test.cpp
        hint_test.cpp
        large_boards_test.cpp
        levels_test.cpp
        slow_twins.cpp
        solver_test.cpp
        swap_opening_test.cpp
    USES inarow::review)

inarow_tests(ai_threads THREADED
    SOURCES thinking_threads_test.cpp
    USES inarow::ai)

inarow_tests(threats
    SOURCES slow_twins.cpp threat_study_test.cpp
    USES inarow::ai)
