inarow_tests(storage THREADED
    SOURCES
        autosave_test.cpp
        save_queue_test.cpp
        settings_test.cpp
    USES inarow::storage)
