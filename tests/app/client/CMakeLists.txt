inarow_tests(client
    SOURCES
        online_game_test.cpp
        seat_credentials_test.cpp
    USES inarow::net_support)
