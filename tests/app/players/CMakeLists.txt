inarow_tests(players THREADED
    SOURCES players_test.cpp
    USES inarow::model_support inarow::players)
target_compile_definitions(test_players PRIVATE
    INAROW_MOCK_ENGINE="$<TARGET_FILE:mock_engine>" INAROW_PBRAIN="$<TARGET_FILE:pbrain-inarow>")
add_dependencies(test_players mock_engine pbrain-inarow)
