inarow_layer(patterns
    SOURCES
        line_patterns.cpp
        pattern_pairs.cpp
        pattern_scores.cpp
        shapes.cpp
        six_shapes.cpp
        six_weights.cpp
    USES inarow::rules)
inarow_always_optimise(inarow_patterns)
