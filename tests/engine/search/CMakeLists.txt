inarow_tests(search
    SOURCES budget_test.cpp searches_test.cpp transposition_table_test.cpp
    USES inarow::search)
