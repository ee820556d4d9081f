inarow_tests(study WINDOW
    SOURCES
        analysing_test.cpp
        reviewing_test.cpp
    USES inarow::study inarow::window_support)

inarow_tests(asking WINDOW
    SOURCES asking_test.cpp
    USES inarow::study inarow::window_support)
target_compile_definitions(test_asking PRIVATE INAROW_MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
add_dependencies(test_asking mock_engine)
