inarow_tests(trainer
    SOURCES network_test.cpp program_test.cpp training_test.cpp
    USES inarow::trainer)
target_compile_definitions(test_trainer PRIVATE INAROW_TRAIN="$<TARGET_FILE:inarow-train>")
add_dependencies(test_trainer inarow-train)
