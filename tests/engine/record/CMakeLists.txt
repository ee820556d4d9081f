inarow_tests(record
    SOURCES game_test.cpp game_tree_test.cpp replay_test.cpp
    USES inarow::record)

add_subdirectory(threads)
