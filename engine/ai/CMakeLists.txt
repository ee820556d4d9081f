inarow_layer(ai
    SOURCES
        bench.cpp
        computer.cpp
        levels.cpp
        mcts.cpp
        searcher.cpp
        solver.cpp
        swap_opening.cpp
        threat_check.cpp
    USES inarow::variants)
inarow_always_optimise(inarow_ai)
