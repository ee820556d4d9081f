inarow_tests(nnue
    SOURCES evaluation_cache_test.cpp live_parts_test.cpp
    USES inarow::variants)
