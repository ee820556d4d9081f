inarow_layer(model MOC
    SOURCES
        characters.cpp
        game_clock.cpp
        game_controller.cpp
        game_controller_undo.cpp
        game_model.cpp
        history_model.cpp
        local_referee.cpp
        phrases.cpp
        player.cpp
        presets.cpp
        referee.cpp
        rules_text.cpp
        seating.cpp
        series.cpp
        settings.cpp
        setup_editor.cpp
        sides.cpp
        status_text.cpp
        undo_stack.cpp
    USES inarow::platform inarow::record inarow::text)
