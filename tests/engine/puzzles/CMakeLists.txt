inarow_tests(puzzles
    SOURCES collection_test.cpp judge_test.cpp lessons_test.cpp
    USES inarow::puzzles)
