inarow_tests(gomocup
    SOURCES gomocup_test.cpp
    USES inarow::gomocup)
