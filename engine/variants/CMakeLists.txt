inarow_layer(variants
    SOURCES
        five_board.cpp
        five_game.cpp
        five_threats.cpp
        general_game.cpp
        learned_game.cpp
        scene.cpp
        survey.cpp
        window_board.cpp
    USES inarow::nnue inarow::search)
inarow_always_optimise(inarow_variants)
