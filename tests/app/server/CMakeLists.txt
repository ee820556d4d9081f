inarow_tests(server
    SOURCES
        access_test.cpp
        durability_test.cpp
        limits_test.cpp
        room_test.cpp
    USES inarow::net_support)
