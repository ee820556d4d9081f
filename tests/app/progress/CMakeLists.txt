inarow_tests(progress THREADED
    SOURCES
        progress_test.cpp
        rating_test.cpp
        rematch_test.cpp
        stored_progress_test.cpp
    USES inarow::storage)
