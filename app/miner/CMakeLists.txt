inarow_layer(miner
    SOURCES five_minimax.cpp grading.cpp id.cpp miner.cpp plan.cpp proof.cpp recheck.cpp six_turn_prover.cpp
        theme.cpp turn_prover.cpp
    USES inarow::puzzles)
inarow_always_optimise(inarow_miner)

add_executable(inarow-mine main.cpp)
target_link_libraries(inarow-mine PRIVATE inarow::miner)
inarow_warnings(inarow-mine)
