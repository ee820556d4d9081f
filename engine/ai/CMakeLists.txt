inarow_layer(ai
    SOURCES
        bench.cpp
        computer.cpp
        exhaustive_prover.cpp
        gravity_prover.cpp
        levels.cpp
        mcts.cpp
        parallel_proof.cpp
        searcher.cpp
        six_prover.cpp
        solution.cpp
        solver.cpp
        swap_opening.cpp
        threat_check.cpp
        threat_prover.cpp
    USES inarow::gravity inarow::variants)
inarow_always_optimise(inarow_ai)
