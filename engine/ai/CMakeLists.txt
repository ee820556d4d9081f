inarow_layer(ai
    SOURCES
        computer.cpp
        crowd_search.cpp
        fingerprint.cpp
        levels.cpp
        solver.cpp
        stone_choice.cpp
        swap_opening.cpp
        threat_check.cpp
    USES inarow::variants)
inarow_always_optimise(inarow_ai)
