inarow_layer(rules LIBRARY
    SOURCES
        board.cpp
        cell.cpp
        game_spec.cpp
        message.cpp
        move.cpp
        opening.cpp
        position.cpp
        refusal.cpp
        renju.cpp
        row_prospects.cpp
        rule_sets.cpp
        setup.cpp
        standing_row.cpp
        tic_tac_toe.cpp
        win_strategy.cpp)
