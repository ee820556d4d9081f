inarow_tests(pbrain
    SOURCES brain_test.cpp
    USES inarow::pbrain)

inarow_tests(pbrain_program THREADED
    SOURCES pipe_test.cpp)
target_compile_definitions(test_pbrain_program PRIVATE INAROW_PBRAIN="$<TARGET_FILE:pbrain-inarow>")
add_dependencies(test_pbrain_program pbrain-inarow)
