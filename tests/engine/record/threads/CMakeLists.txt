inarow_tests(record_threads THREADED
    SOURCES snapshot_test.cpp
    USES inarow::record Threads::Threads)
