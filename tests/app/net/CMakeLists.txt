inarow_tests(net
    SOURCES
        messages_test.cpp
    USES inarow::net_support)
