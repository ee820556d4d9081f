inarow_layer(ai
    SOURCES
        computer.cpp
        crowd_search.cpp
        five_board.cpp
        five_game.cpp
        five_threats.cpp
        general_game.cpp
        hint.cpp
        levels.cpp
        line_patterns.cpp
        pattern_worth.cpp
        scene.cpp
        shapes.cpp
        solver.cpp
        stone_choice.cpp
        survey.cpp
        swap_opening.cpp
        window_board.cpp
    USES inarow::search)
# A search is unusably slow without optimisation, so a debug build optimises it too.
target_compile_options(inarow_ai PRIVATE $<$<AND:$<CONFIG:Debug>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
