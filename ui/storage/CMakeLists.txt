inarow_layer(storage MOC
    SOURCES
        disk.cpp
        preferences_json.cpp
        save_queue.cpp
        stored_settings.cpp
    USES inarow::formats inarow::model)
