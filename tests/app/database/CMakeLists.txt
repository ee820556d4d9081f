inarow_tests(database THREADED
    SOURCES
        explorer_test.cpp
        importer_test.cpp
    USES inarow::database)
