inarow_tests(protocol
    SOURCES gomocup_test.cpp
    USES inarow::protocol)
