inarow_tests(miner
    SOURCES miner_test.cpp proofs_test.cpp
    USES inarow::miner)
