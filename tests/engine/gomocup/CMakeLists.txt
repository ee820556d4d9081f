inarow_tests(gomocup
    SOURCES gomocup_test.cpp thinking_test.cpp
    USES inarow::gomocup)
