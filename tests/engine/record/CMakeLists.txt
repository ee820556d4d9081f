inarow_tests(record
    SOURCES game_test.cpp game_tree_test.cpp merge_test.cpp replay_test.cpp transformation_test.cpp
    USES inarow::record)

add_subdirectory(threads)
