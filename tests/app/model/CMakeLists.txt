inarow_tests(model
    SOURCES
        game_clock_test.cpp
        game_controller_test.cpp
        game_model_test.cpp
        game_text_test.cpp
        setup_editor_test.cpp
    USES inarow::model_support)
