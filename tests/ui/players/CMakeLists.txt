inarow_tests(players THREADED
    SOURCES
        background_job_test.cpp
        coach_test.cpp
        players_test.cpp
    USES inarow::match_support inarow::players)
