inarow_tests(rules
    SOURCES
        tic_tac_toe_test.cpp
    USES inarow::rules)
