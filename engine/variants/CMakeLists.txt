inarow_layer(variants
    SOURCES
        cropped_position.cpp
        five_board.cpp
        five_threats.cpp
        general_state.cpp
        nnue_state.cpp
        pattern_state.cpp
        relevance_zone.cpp
        survey.cpp
        threat_attack.cpp
        window_board.cpp
    USES inarow::nnue inarow::search)
inarow_always_optimise(inarow_variants)
