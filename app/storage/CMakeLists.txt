inarow_layer(storage MOC
    SOURCES
        autosave.cpp
        drill_file.cpp
        game_library.cpp
        game_opener.cpp
        game_slot.cpp
        game_source.cpp
        preferences_json.cpp
        read_as.cpp
        resume_point.cpp
        save_queue.cpp
        stored_progress.cpp
        stored_settings.cpp
    USES inarow::formats inarow::progress)
