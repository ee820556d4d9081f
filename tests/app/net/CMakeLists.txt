inarow_tests(net
    SOURCES
        access_test.cpp
        durability_test.cpp
        limits_test.cpp
        messages_test.cpp
        online_game_test.cpp
        room_test.cpp
    USES inarow::net_support)
