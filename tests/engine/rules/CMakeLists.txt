inarow_tests(rules
    SOURCES
        game_spec_test.cpp
        notation_test.cpp
        opening_test.cpp
        position_test.cpp
        renju_test.cpp
        row_prospects_test.cpp
        setup_test.cpp
        standing_threats_test.cpp
        symmetry_test.cpp
        tic_tac_toe_test.cpp
        tournament_openings_test.cpp
        win_strategy_test.cpp
    USES inarow::rules)
