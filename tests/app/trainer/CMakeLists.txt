inarow_tests(trainer
    SOURCES network_test.cpp training_test.cpp
    USES inarow::trainer)
